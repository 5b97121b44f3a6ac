#include "widgets/catch/pattern_painting.h"

#include "editor-core/document/text.h"
#include "widgets/catch/fruit_sprites.h"
#include "widgets/catch/map_painting.h"

namespace tactus::osu {
namespace {

class ThumbnailPainter {
public:
    ThumbnailPainter(Canvas& canvas, const Pattern& pattern, const Playfield& playfield)
        : m_canvas(canvas), m_pattern(pattern), m_playfield(playfield),
          m_lastBeat(std::max(lastBeatOf(pattern), 0.5)),
          m_area(canvas.bounds().adjusted(canvas.px(4), canvas.px(6), -canvas.px(4), -canvas.px(6))) {}

    void paint() {
        m_canvas.fill(m_canvas.bounds(), colour::field);
        for (int beat = 0; beat <= m_lastBeat; beat += 1 + int(m_lastBeat) / 16)
            m_canvas.fill({0, int(pointOf(beat, 0).y()), m_canvas.bounds().width(), 1},
                          beat % 4 == 0 ? colour::border : colour::raised);
        QPainter& painter = m_canvas.painter();
        painter.setRenderHint(QPainter::Antialiasing);
        for (const PatternObject& object : m_pattern.objects) {
            if (object.kind == ObjectKind::Fruit) catchAt(object.beat, object.x, true);
            if (object.kind == ObjectKind::Stream) paintStream(object);
            if (object.kind == ObjectKind::Shower) paintShower(object);
        }
        painter.setPen(Qt::NoPen);
        const double radius = m_canvas.scale() * (m_dots.size() > 24 ? 1.6 : 2.6);
        for (const auto& [centre, tint] : m_dots) {
            painter.setBrush(QColor(tint));
            painter.drawEllipse(centre, radius, radius);
        }
    }

private:
    QPointF pointOf(double beat, double x) const {
        return {m_area.left() + m_area.width() * x / fieldWidth,
                m_area.bottom() - m_area.height() * beat / m_lastBeat};
    }

    void catchAt(double beat, double x, bool drawsMove) {
        const double time = beat * 60'000 / m_pattern.bpm;
        const QPointF point = pointOf(beat, x);
        if (m_route) {
            const Movement movement = m_route->advance(time, float(x), m_pattern.bpm).movement;
            if (movement == Movement::Hyperdash) m_dots.back().second = hyperColour;
            m_canvas.painter().setPen(QPen(QColor(colourOf(movement)), m_canvas.scale()));
            if (drawsMove) m_canvas.painter().drawLine(m_dots.back().first, point);
        } else {
            m_route.emplace(m_playfield, time, float(x), true);
        }
        m_dots.emplace_back(point, colour::text);
    }

    void paintStream(const PatternObject& stream) {
        const int pieces = std::max(1, 96 / stream.spans);
        const auto beatAt = [&](double passes) {
            return stream.beat + stream.length * passes / stream.spans;
        };
        const auto xAt = [&](double passes) {
            return stream.drawing.xAt(1 - std::abs(std::fmod(passes, 2) - 1));
        };
        QPolygonF course;
        for (int i = 0; i <= pieces * stream.spans; ++i)
            course << pointOf(beatAt(double(i) / pieces), xAt(double(i) / pieces));
        m_canvas.painter().setPen(QPen(QColor(colour::accent), 2 * m_canvas.scale()));
        m_canvas.painter().drawPolyline(course);
        for (int edge = 0; edge <= stream.spans; ++edge) catchAt(beatAt(edge), xAt(edge), edge == 0);
    }

    void paintShower(const PatternObject& shower) {
        m_canvas.fill(
            QRectF(pointOf(shower.beat + shower.length, 0), pointOf(shower.beat, fieldWidth)).toRect(),
            translucent(bananaColour, 0.3));
        m_route.reset();
    }

    Canvas& m_canvas;
    const Pattern& m_pattern;
    const Playfield& m_playfield;
    double m_lastBeat;
    QRectF m_area;
    std::optional<Route> m_route;
    std::vector<std::pair<QPointF, QRgb>> m_dots;
};

class StampGhostPainter {
public:
    StampGhostPainter(Canvas& canvas, const Viewport& viewport, const StampOutcome& outcome, const Mods& mods)
        : m_canvas(canvas), m_viewport(viewport), m_outcome(outcome), m_mods(mods),
          m_scale(viewport, outcome.map.playfield(mods)), m_near(viewport.visible(m_scale.fruitSize())) {}

    /// What is there now steps back.
    void veilSpan() {
        const int half = m_scale.fruitSize() / 2;
        const Seconds reach = m_viewport.durationOf(half);
        const TimeSpan span{std::max(m_near.start, m_outcome.span.start - reach),
                            std::min(m_near.end, m_outcome.span.end + reach)};
        if (span.start < span.end)
            m_canvas.fill(m_viewport.rect(span, {m_scale.walls().from - half, m_scale.walls().to + half}),
                          translucent(colour::field, 0.6));
    }

    void crossOutReplaced(const Map& map) {
        if (m_outcome.replaced.empty()) return;
        const int arm = std::max(m_canvas.px(4), m_scale.fruitSize() / 4);
        const TimeSpan span{std::max(m_near.start, m_outcome.span.start), m_near.end};
        for (const Falling& falling : fallingIn(map, span, m_mods)) {
            if (!givesCombo(falling.type) || !m_outcome.replaced.contains(falling.owner)) continue;
            const QPoint centre = pointOf({falling.time(), falling.x});
            for (const QPoint way : {QPoint(arm, arm), QPoint(arm, -arm)})
                drawThickLine(m_canvas, QPolygonF({centre - way, centre + way}), colour::error);
        }
    }

    void paintObjects() {
        const Map& map = m_outcome.map;
        const TimeSpan span{std::max(m_near.start, m_outcome.span.start),
                            std::min(m_near.end, m_outcome.span.end)};
        if (span.start > span.end) return;
        for (const PlacedObject& object : objectsIn(map, span)) {
            if (object.kind != ObjectKind::Stream || !m_outcome.objects.contains(object.id)) continue;
            QPolygonF course;
            for (const PathPoint& point : courseOf(map, object.id, span, m_mods)) course << pointOf(point);
            drawThickLine(m_canvas, course, colour::text);
        }
        const std::vector<Falling>& caught = m_outcome.caught;
        for (std::size_t i = 1; i < caught.size(); ++i) {
            const Falling& from = caught[i - 1];
            if (from.owner != caught[i].owner || from.movement >= Movement::Dash)
                paintMove({{from.time(), from.x}, {caught[i].time(), caught[i].x}, {from.movement}});
        }
        for (const Falling& falling : fallingIn(map, span, m_mods)) {
            if (m_outcome.objects.contains(falling.owner))
                m_canvas.draw(
                    fallingSprite({falling.type, comboColour(map, falling.combo), falling.isHyper()},
                                  m_scale.fruitSize()),
                    pointOf({falling.time(), falling.x}));
        }
    }

    void paintJoinsAndSummary() {
        if (m_outcome.before) paintMove(*m_outcome.before);
        if (m_outcome.after) paintMove(*m_outcome.after);
        const int gap = m_scale.fruitSize() / 2 + m_canvas.px(4);
        const auto label = [&](const std::optional<Join>& join, std::string_view name, PathPoint Join::*end,
                               int way) {
            if (!join) return;
            paintLabel(fmt::format("{}: {}", name, moveText(join->move, false)),
                       colourOf(join->move.movement),
                       pointOf((*join).*end) + QPoint(0, way * (gap + m_canvas.px(8))));
        };
        label(m_outcome.before, "In", &Join::to, 1);
        label(m_outcome.after, "Out", &Join::from, -1);

        std::string summary = movesText(m_outcome);
        const auto add = [&](const std::string& part) { summary += (summary.empty() ? "" : " · ") + part; };
        if (!m_outcome.replaced.empty()) add("replaces " + counted(m_outcome.replaced.size(), "object"));
        if (m_outcome.overlaps) add("overlaps the object before");
        if (!summary.empty())
            m_canvas.drawNotice(summary, {m_viewport.field.middle(), m_viewport.length() - m_canvas.px(16)},
                                m_outcome.overlaps ? colour::warning : colour::text);
    }

private:
    QPoint pointOf(PathPoint point) const {
        return m_viewport.point(m_viewport.along(point.time), m_scale.across(point.x));
    }

    void paintMove(const Join& join) {
        if (join.to.time >= m_near.start && join.from.time <= m_near.end)
            drawThickLine(m_canvas, QPolygonF({pointOf(join.from), pointOf(join.to)}),
                          colourOf(join.move.movement));
    }

    /// It stays in view, even where the pattern's end does not.
    void paintLabel(const std::string& text, QRgb tint, QPoint centre) {
        const QImage label = m_canvas.label(text, tint, TextStyle::Strong);
        const int room = label.width() / 2 + m_canvas.px(4);
        drawPlate(m_canvas, label,
                  {std::max(m_viewport.field.from + room, std::min(centre.x(), m_viewport.field.to - room)),
                   std::max(label.height(), std::min(centre.y(), m_viewport.length() - m_canvas.px(42)))},
                  Qt::AlignCenter);
    }

    Canvas& m_canvas;
    const Viewport& m_viewport;
    const StampOutcome& m_outcome;
    const Mods& m_mods;
    FieldScale m_scale;
    TimeSpan m_near;
};

} // namespace

void paintThumbnail(Canvas& canvas, const Pattern& pattern, const Playfield& playfield) {
    ThumbnailPainter(canvas, pattern, playfield).paint();
}

void paintStampGhost(Canvas& canvas, const Viewport& viewport, const Map& map, const StampOutcome& outcome,
                     const Mods& mods) {
    StampGhostPainter ghost(canvas, viewport, outcome, mods);
    canvas.painter().setOpacity(1);
    ghost.veilSpan();
    ghost.crossOutReplaced(map);
    canvas.painter().setOpacity(0.8);
    ghost.paintObjects();
    canvas.painter().setOpacity(1);
    ghost.paintJoinsAndSummary();
}

} // namespace tactus::osu
