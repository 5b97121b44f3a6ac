#include "widgets/catch/map_painting.h"

#include "editor-core/document/text.h"
#include "widgets/catch/fruit_sprites.h"
#include "widgets/timeline/difference_marks.h"

namespace tactus::osu {
namespace {

/// With more than this falling in view, only the map's outline is drawn.
constexpr std::size_t mostDrawn = 2500;
constexpr QRgb greenPointColour = 0xff5fd97a;

} // namespace

QRect drawPlate(Canvas& canvas, const QImage& label, QPoint point, Qt::Alignment alignment) {
    const QRect rect = canvas.place(label.size(), point, alignment);
    canvas.fill(rect.adjusted(-canvas.px(2), 0, canvas.px(2), 0), translucent(colour::field, 0.85));
    return canvas.draw(label, point, alignment);
}

void drawThickLine(Canvas& canvas, const QPolygonF& points, QRgb tint) {
    QPainter& painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor::fromRgba(tint), 0));
    for (int i = 0; i < canvas.px(2); ++i) painter.drawPolyline(points.translated(i, i));
    painter.drawPolyline(points.translated(1, 0));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

std::string moveText(Move move, bool isShort) {
    const int pixels = int(std::ceil(std::abs(move.slack)));
    if (move.movement == Movement::Hyperdash)
        return isShort ? "Hyper" : fmt::format("Hyperdash by {} px", pixels);
    const bool isNear = pixels < (isShort ? 100 : fieldWidth);
    if (!isNear) return std::string(nameOf(move.movement));
    return fmt::format(fmt::runtime(isShort ? "{} {}" : "{} · {} px to a hyperdash"), nameOf(move.movement),
                       pixels);
}

void MapPainter::paintField(int gridSize) {
    const Band walls = m_scale.walls();
    const TimeSpan visible = m_viewport.visible();
    m_canvas.fill(m_viewport.rect({m_viewport.field.from, walls.from}), colour::waveformBack);
    m_canvas.fill(m_viewport.rect({walls.to, m_viewport.field.to}), colour::waveformBack);
    m_canvas.fill(m_viewport.rect(walls), colour::field);

    const Band stripe{m_viewport.field.from, m_viewport.field.from + m_canvas.px(4)};
    for (const TimeSpan kiai : kiaiIn(m_map, visible)) {
        m_canvas.fill(m_viewport.rect(kiai, walls), blended(colour::field, kiaiColour, 0.07));
        m_canvas.fill(m_viewport.rect(kiai, stripe), kiaiColour);
    }
    for (const Break& pause : m_map.breaks()) {
        const TimeSpan span{std::max(songTime(pause.start), visible.start),
                            std::min(songTime(pause.end), visible.end)};
        if (span.start >= span.end) continue;
        const QRect area = m_viewport.rect(span, walls);
        m_canvas.fill(area, blended(colour::field, colour::dimText, 0.14));
        if (area.height() > m_canvas.px(24))
            m_canvas.draw(m_canvas.label("Break", colour::dimText, TextStyle::Large), area.center());
    }

    const auto column = [&](double x, QRgb tint) {
        m_canvas.fill(m_viewport.rect({m_scale.across(x), m_scale.across(x) + 1}), tint);
    };
    while (gridSize > 0 && gridSize * m_scale.perUnit() < m_canvas.px(10)) gridSize *= 2;
    for (int x = gridSize; gridSize > 0 && x < int(fieldWidth); x += gridSize) column(x, colour::window);
    column(fieldWidth / 2, colour::raised);
    column(0, colour::dimText);
    column(fieldWidth, colour::dimText);
}

void MapPainter::paintTiming() {
    const TimeSpan visible = m_viewport.visible(m_canvas.px(14));
    const TimingTable& timing = m_map.timing();
    const Band tick{m_viewport.waveform.to - m_canvas.px(10), m_viewport.waveform.to};
    const auto flag = [&](Seconds time, const std::string& text, QRgb tint) {
        m_canvas.fill(m_viewport.line(time, tick), tint);
        return drawPlate(m_canvas, m_canvas.label(text, tint, TextStyle::Small),
                         m_viewport.point(m_viewport.along(time), tick.from - m_canvas.px(3)), Qt::AlignRight)
            .height();
    };
    // After each flag comes a search for the first point clear of it, so a crowd costs nothing.
    for (auto line = firstAfter(timing.order(), mapTime(visible.start)); line != timing.order().end();) {
        const Seconds time = songTime(line->time);
        if (time > visible.end) break;
        const TimingPoint& point = timing[(line++)->id];
        if (point.isRed) continue;
        const int height =
            flag(time, fmt::format("{}× {}%", numberText(point.speed(), 2), point.volume), greenPointColour);
        line = firstAfter(timing.order(), mapTime(time + m_viewport.durationOf(height)));
    }
    if (const std::optional<double> preview = m_map.header().previewTime)
        flag(songTime(*preview), "preview", colour::warning);
}

void MapPainter::paintAsGhost(const FieldScale& scale) {
    m_scale = scale;
    const TimeSpan near = m_viewport.visible(m_scale.fruitSize());
    const bool isCrowded = isTooCrowded(near);
    const QRgb faint = translucent(ghostColour, 0.35);
    for (const PlacedObject& object : isCrowded ? std::vector<PlacedObject>() : objectsIn(m_map, near)) {
        if (object.kind == ObjectKind::Shower)
            m_canvas.outline(m_viewport.rect(object.span, m_scale.walls()), faint);
        if (object.kind == ObjectKind::Stream)
            drawThickLine(m_canvas, courseLine(object.id), translucent(ghostColour, 0.15));
    }
    for (const Falling& falling :
         isCrowded ? outlineIn(m_map, near, mostDrawn, m_mods) : fallingIn(m_map, near, m_mods)) {
        if (!isCrowded && !givesCombo(falling.type)) continue;
        // A little larger than a fruit, so that it shows around one in the same place.
        const int size =
            (isCrowded ? m_canvas.px(4) : sizeOf(falling.type, m_scale.fruitSize()) + m_canvas.px(5)) | 1;
        m_canvas.draw(sprite("ghost fruit", {size, size},
                             [&](QPainter& painter) {
                                 painter.setPen(
                                     QPen(QColor::fromRgba(translucent(ghostColour, 0.5)), m_canvas.scale()));
                                 painter.setBrush(QColor::fromRgba(translucent(ghostColour, 0.1)));
                                 painter.drawEllipse(QPointF(), size / 2.0 - 1, size / 2.0 - 1);
                             }),
                      pointOf(falling.time(), falling.x));
    }
}

bool MapPainter::isTooCrowded(TimeSpan span) const {
    const std::size_t count = roughCountIn(m_map, span);
    return (m_scale.fruitSize() < m_canvas.px(8) && count > mostDrawn) || count > 20 * mostDrawn;
}

QPolygonF MapPainter::courseLine(LineId stream) const {
    QPolygonF points;
    for (const PathPoint& point : courseOf(m_map, stream, m_viewport.visible(), m_mods)) {
        const QPoint pixel = pointOf(point.time, point.x);
        if (points.empty() || points.back() != pixel) points << pixel;
    }
    return points;
}

void MapPainter::paintOutline(const Selection& selection) {
    const int dot = m_canvas.px(3);
    for (const Falling& falling : outlineIn(m_map, m_viewport.visible(dot), mostDrawn, m_mods)) {
        const QPoint centre = pointOf(falling.time(), falling.x);
        m_canvas.fill({centre.x() - dot / 2, centre.y() - dot / 2, dot, dot},
                      selection.contains(falling.owner) ? colour::text : colour::accent);
    }
}

void MapPainter::paintBody(const PlacedObject& object, bool isSelected) {
    if (object.kind == ObjectKind::Shower) {
        const QRect area = m_viewport.rect(object.span, m_scale.walls());
        m_canvas.fill(area, translucent(bananaColour, isSelected ? 0.12 : 0.05));
        m_canvas.outline(area, isSelected ? colour::text : blended(colour::field, bananaColour, 0.6),
                         m_canvas.px(isSelected ? 3 : 1));
    }
    if (object.kind != ObjectKind::Stream || m_viewport.rect(object.span, {}).height() < m_canvas.px(4))
        return;
    drawThickLine(m_canvas, courseLine(object.id),
                  isSelected ? colour::text : blended(colour::field, comboColour(m_map, object.combo), 0.7));
}

void MapPainter::paintFalling(const Falling& falling, bool isSelected) {
    const QPoint centre = pointOf(falling.time(), falling.x);
    const int size = m_scale.fruitSize();
    m_canvas.draw(fallingSprite({falling.type, comboColour(m_map, falling.combo), falling.isHyper(),
                                 isSelected, falling.ownerIndex},
                                size),
                  centre);
    if (falling.type == FallingType::Fruit && falling.index == 0 && size >= m_canvas.px(22)) {
        const TextStyle style = size >= m_canvas.px(48) ? TextStyle::Large : TextStyle::Strong;
        m_canvas.draw(m_canvas.label(std::to_string(falling.combo.number), colour::text, style), centre);
    }
}

std::vector<MapPainter::MoveLabel> MapPainter::paintMovements(const std::vector<Falling>& falling) {
    std::vector<MoveLabel> labels;
    const Falling* from = nullptr;
    for (const Falling& to : falling) {
        if (!givesCombo(to.type)) continue;
        const Falling* const start = std::exchange(from, &to);
        if (start == nullptr || start->movement == Movement::None) continue;
        // Inside a stream the course shows the way, and only a dash is news.
        if (start->owner == to.owner && start->movement < Movement::Dash) continue;
        const QPoint a = pointOf(start->time(), start->x);
        const QPoint b = pointOf(to.time(), to.x);
        const QRgb tint = colourOf(start->movement);
        drawThickLine(m_canvas, QPolygonF({a, b}), tint);

        const QImage label =
            m_canvas.label(moveText({start->movement, start->slack}, true), tint, TextStyle::Small);
        const QPoint middle = (a + b) / 2;
        const bool isBetweenFruit = (a - b).manhattanLength() >= m_scale.fruitSize() + label.height();
        const bool isClearOfLast = labels.empty() || labels.back().centre.y() - middle.y() >= label.height();
        if (isBetweenFruit && isClearOfLast) labels.push_back({label, middle});
    }
    return labels;
}

void MapPainter::paintObjects(const Selection& selection, bool showsDetails) {
    const TimeSpan near = m_viewport.visible(m_scale.fruitSize());
    const bool isFarOut = m_scale.fruitSize() < m_canvas.px(8);
    if (isTooCrowded(near)) {
        paintOutline(selection);
        return;
    }
    for (const PlacedObject& object : objectsIn(m_map, near))
        paintBody(object, selection.contains(object.id));
    // A movement's line may start or end well out of view.
    const std::vector<Falling> falling = fallingIn(
        m_map, showsDetails && !isFarOut ? m_viewport.visible(m_viewport.length() / 2) : near, m_mods);
    const bool showsMoves = showsDetails && m_scale.fruitSize() >= m_canvas.px(14);
    const std::vector<MoveLabel> labels = showsMoves ? paintMovements(falling) : std::vector<MoveLabel>();
    // Earlier objects lie on top, as in the game.
    for (const Falling& object : falling | std::views::reverse) {
        const bool isSpeck = object.type == FallingType::Tiny && m_scale.fruitSize() < m_canvas.px(14);
        if (!isSpeck && near.contains(object.time())) paintFalling(object, selection.contains(object.owner));
    }
    for (const MoveLabel& label : labels) drawPlate(m_canvas, label.image, label.centre, Qt::AlignCenter);
}

void paintReach(Canvas& canvas, const Viewport& viewport, const FieldScale& scale, const Reach& reach,
                Seconds time, double x) {
    const int along = viewport.along(time);
    const int half = canvas.px(4);
    const Zones zones = reach.zones();
    const auto zone = [&](Interval interval, Movement movement) {
        if (interval.from < interval.to)
            canvas.fill(
                viewport.rect(along - half, along + half + 1, scale.between(interval.from, interval.to)),
                blended(colour::field, colourOf(movement), 0.6));
    };
    zone({0, fieldWidth}, Movement::Hyperdash);
    zone(zones.edgeDash, Movement::EdgeDash);
    zone(zones.dash, Movement::Dash);
    zone(zones.walk, Movement::Walk);
    zone(zones.stand, Movement::Stand);

    const Move move = reach.moveTo(x);
    const QPoint here = viewport.point(along, scale.across(x));
    const PathPoint from = reach.from();
    drawThickLine(canvas, QPolygonF({viewport.point(viewport.along(from.time), scale.across(from.x)), here}),
                  colourOf(move.movement));
    canvas.fill({here.x() - 1, here.y() - 2 * half, 3, 4 * half + 1}, colour::text);

    const QImage label = canvas.label(fmt::format("x {} · {}", numberText(x, 0), moveText(move, false)),
                                      colourOf(move.movement), TextStyle::Strong);
    const int room = label.width() / 2 + half;
    const int across = std::max(viewport.field.from + room, std::min(here.x(), viewport.field.to - room));
    drawPlate(canvas, label, {across, std::max(label.height(), here.y() - scale.fruitSize() / 2 - half)},
              Qt::AlignBottom);
}

} // namespace tactus::osu
