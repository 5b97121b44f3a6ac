#include "widgets/arrows/scene_painting.h"

#include "editor-core/arrows/game/rules.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/markers.h"

#include <QtMath>

namespace tactus::arrows {
namespace {

/// World units from the player to the nearer edge. Arrows come in from beyond it.
using rules::goalDistance, rules::spawnDistance;
constexpr double shownDistance = 6.5;
constexpr double arrowRadius = 0.42;

QPointF outward(Direction direction) {
    const double angle = qDegreesToRadians(int(direction) * 45.0);
    return {std::sin(angle), -std::cos(angle)};
}

class Stage {
public:
    explicit Stage(Canvas& canvas)
        : m_canvas(canvas), m_centre(canvas.bounds().center()),
          m_unit(std::min(canvas.bounds().width(), canvas.bounds().height()) / (2 * shownDistance)) {}

    void paintBackdrop(int laneCount) {
        const QSize size = m_canvas.bounds().size();
        const QImage backdrop = sprite(laneCount == 4 ? "stage 4" : "stage 8", size, [&](QPainter& painter) {
            QRadialGradient glow({}, shownDistance * 1.3 * m_unit);
            glow.setColorAt(0, QColor(0xff2a2150));
            glow.setColorAt(1, QColor(0xff0d0c15));
            painter.fillRect(QRect(-size.width(), -size.height(), 2 * size.width(), 2 * size.height()), glow);
            painter.scale(m_unit, m_unit);
            painter.setPen(QPen(QColor::fromRgba(translucent(colour::accent, 0.09)), 0.04));
            for (int radius = 3; radius <= 9; radius += 2) painter.drawEllipse(QPointF(), radius, radius);
            for (int lane = 0; lane < laneCount; ++lane) {
                const Direction side = directionOfLane(lane, laneCount);
                painter.setPen(QPen(QColor::fromRgba(translucent(colourOf(side), 0.07)), 2 * arrowRadius,
                                    Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(outward(side) * goalDistance, outward(side) * (spawnDistance + 2));
            }
        });
        m_canvas.drawOpaque(backdrop);
    }

    void paintPlayer(double paddleAngle, double beatPulse) {
        const int swell = qRound(beatPulse * 4);
        m_canvas.draw(unitSprite(fmt::format("player {}", swell), 0.6,
                                 [&](QPainter& painter) {
                                     painter.setBrush(QColor::fromRgba(translucent(colour::accent, 0.35)));
                                     painter.drawEllipse(QPointF(), 0.36 + 0.04 * swell, 0.36 + 0.04 * swell);
                                     painter.setBrush(QColor(colour::text));
                                     painter.drawEllipse(QPointF(), 0.25, 0.25);
                                 }),
                      m_centre);

        const int degrees = qRound(paddleAngle / 3) * 3 % 360;
        m_canvas.draw(
            unitSprite(fmt::format("paddle {}", degrees), 1.1,
                       [&](QPainter& painter) {
                           constexpr double radius = goalDistance - 0.15;
                           const QRectF circle(-radius, -radius, 2 * radius, 2 * radius);
                           painter.setPen(QPen(QColor::fromRgba(translucent(colour::text, 0.15)), 0.04));
                           painter.drawEllipse(circle);
                           painter.rotate(degrees);
                           painter.setPen(QPen(QColor(colour::text), 0.2, Qt::SolidLine, Qt::RoundCap));
                           painter.drawArc(circle, 50 * 16, 80 * 16);
                       }),
            m_centre);
    }

    void paintArrow(const FlyingArrow& arrow, bool isSelected) {
        // Its tip is where the game has it, so it touches the paddle on the beat.
        const MarkerLook look{
            .direction = arrow.direction, .type = arrow.look, .isSelected = isSelected, .pointsInward = true};
        const double radius = arrow.isBouncing ? arrowRadius * 0.8 : arrowRadius;
        m_canvas.draw(markerSprite(look, int(2 * radius * m_unit) | 1),
                      at(arrow.direction, arrow.distance + radius));
    }

    void paintCatch(const Warning& flash) {
        const int frame = int(flash.age * 10);
        m_canvas.draw(
            unitSprite(fmt::format("catch {} {}", int(flash.side), frame), 1.2,
                       [&](QPainter& painter) {
                           const double left = 1 - frame / 10.0;
                           painter.setPen(
                               QPen(QColor::fromRgba(translucent(colourOf(flash.side), left)), 0.16 * left));
                           painter.drawEllipse(QPointF(), 1.1 - 0.7 * left * left, 1.1 - 0.7 * left * left);
                       }),
            at(flash.side, goalDistance + 0.2));
    }

    void paintWarning(const Warning& flash) {
        if (int(flash.age * 6) % 2 == 1) return;
        m_canvas.draw(m_canvas.label("!", colourOf(flash.side), TextStyle::Large),
                      at(flash.side, shownDistance - 0.7));
    }

    void paintBlock(const Event& block, double progress, int row) {
        const bool isPattern = block.kind == EventKind::Pattern;
        const QRgb tint = isPattern ? patternColour : challengeColour;
        const int margin = m_canvas.px(8);
        const QPoint corner(margin, margin + row * m_canvas.px(28));
        const std::string title = (isPattern ? "Pattern: " : "") + blockTitle(block);
        const QRect text = m_canvas.draw(m_canvas.label(title, tint, TextStyle::Strong), corner,
                                         Qt::AlignLeft | Qt::AlignTop);
        const QRect bar(text.left(), text.bottom() + m_canvas.px(3), text.width(), m_canvas.px(3));
        m_canvas.fill(bar, colour::border);
        m_canvas.fill({bar.topLeft(), QSize(int(bar.width() * progress), bar.height())}, tint);
        if (!isPattern) m_canvas.outline(m_canvas.bounds(), tint, m_canvas.px(2));
    }

private:
    QPoint at(Direction direction, double distance) const {
        return m_centre + (outward(direction) * distance * m_unit).toPoint();
    }

    /// Drawn in world units, within `radius` of its centre.
    QImage unitSprite(const std::string& name, double radius,
                      const std::function<void(QPainter&)>& draw) const {
        const int side = int(2 * radius * m_unit) | 1;
        return sprite(name, {side, side}, [&](QPainter& painter) {
            painter.scale(m_unit, m_unit);
            draw(painter);
        });
    }

    Canvas& m_canvas;
    QPoint m_centre;
    double m_unit;
};

} // namespace

void paintScene(Canvas& canvas, const Level& level, const Selection& selection, const Scene& scene) {
    const Seconds time = scene.time;
    const double beat = level.tempo().beatAt(time + instant).value;
    Stage stage(canvas);
    stage.paintBackdrop(level.laneCount());
    stage.paintPlayer(scene.paddleAngle, std::pow(1 - (beat - std::floor(beat)), 3));
    for (const Effect& effect : scene.effects)
        if (effect.kind <= Effect::Kind::Crit)
            stage.paintCatch({effect.side, (time - effect.time) / Effect::life});
    for (const Warning& flash : scene.warnings) stage.paintWarning(flash);
    for (const FlyingArrow& arrow : scene.arrows | std::views::reverse)
        stage.paintArrow(arrow, selection.contains(arrow.line));
}

} // namespace tactus::arrows
