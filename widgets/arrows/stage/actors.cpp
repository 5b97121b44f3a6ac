#include "editor-core/arrows/game/paddle.h"
#include "editor-core/arrows/game/rules.h"
#include "widgets/arrows/markers.h"
#include "widgets/arrows/stage/stage.h"
#include "widgets/runs/emblems.h"

// The player and the arrows.
namespace tactus::arrows {
namespace {

/// From an arrow's middle to its tip, which is where the game has it.
constexpr double dartReach = 0.42;

/// It points down, as from above.
void drawDart(QPainter& painter, QRgb tint, double scale = 1, double lift = 0) {
    QTransform place;
    const QPolygonF dart = place.translate(0, -lift)
                               .scale(scale, scale)
                               .map(QPolygonF({{0, dartReach}, {0.37, -0.3}, {0, -0.12}, {-0.37, -0.3}}));
    painter.setPen(stagePen(stageDark, 0.17));
    painter.drawPolygon(dart);
    painter.setPen(stagePen(tint, 0.08));
    painter.setBrush(QColor(tint));
    painter.drawPolygon(dart);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(blended(tint, stageWhite, 0.75)));
    painter.drawPolygon(place.map(QPolygonF({{0, 0.26}, {0.16, -0.09}, {0, -0.01}, {-0.16, -0.09}})));
}

/// A type's frame has the shape of its marker on the timeline. A durable arrow is two darts, and
/// loses one at its first catch.
void drawFlyingArrow(QPainter& painter, const FlyingArrow& arrow) {
    const QRgb tint = colourOf(arrow.direction);
    drawGlow(painter, 0.9, arrow.look == ArrowType::Inverse ? dangerColour : tint, 0.55);
    painter.rotate(angleOf(arrow.direction));
    painter.setPen(stagePen(tint, 0.05));
    painter.setBrush(QColor::fromRgba(translucent(stageDark, 0.75)));
    switch (arrow.look) {
    case ArrowType::Magic: painter.drawPolygon(starOf(16, 0.66, 0.44)); break;
    case ArrowType::Delayed: painter.drawRoundedRect(QRectF(-0.47, -0.47, 0.94, 0.94), 0.1, 0.1); break;
    case ArrowType::FastDurable: painter.drawPolygon(starOf(6, 0.58, 0.58)); break;
    case ArrowType::Disguised: painter.drawPolygon(starOf(4, 0.66, 0.66)); break;
    case ArrowType::SlowDurable:
        for (const double radius : {0.66, 0.55})
            painter.drawPolygon(QTransform().rotate(22.5).map(starOf(8, radius, radius)));
        break;
    case ArrowType::Inverse:
        painter.setPen(stagePen(dangerColour, 0.09));
        painter.drawEllipse(QPointF(), 0.4, 0.4);
        painter.setPen(stagePen(stageWhite, 0.1));
        painter.drawLines({QLineF(-0.17, -0.17, 0.17, 0.17), QLineF(-0.17, 0.17, 0.17, -0.17)});
        return;
    default: return drawDart(painter, tint);
    }
    const bool isDouble = catchesOf(arrow.look).second && !arrow.isBouncing;
    if (isDouble) drawDart(painter, tint, 0.7, 0.14);
    drawDart(painter, tint, 0.75, isDouble ? -0.13 : -0.03);
}

/// A ring and a badge, which leave the arrow's own shape and colour to be read.
void paintArrowMark(const Stage& stage, Mark mark, Point place, double opacity) {
    const auto draw = [mark](QPainter& painter) {
        const auto [emblem, tint] = mark == Mark::Gold    ? std::pair("coin", currencyColour)
                                    : mark == Mark::Heart ? std::pair("heart-fill", healthColour)
                                                          : std::pair("card-bomb-arrows", destroyColour);
        painter.setPen(stagePen(tint, 0.07));
        painter.drawEllipse(QPointF(), 0.58, 0.58);
        painter.setBrush(QColor(stageDark));
        painter.drawEllipse(QPointF(0.5, -0.5), 0.31, 0.31);
        drawEmblem(painter, emblem, tint, {0.3, -0.7, 0.4, 0.4});
    };
    stage.put(stage.sprite(fmt::format("mark {}", int(mark)), 0.9, draw), place, opacity);
}

void drawShield(QPainter& painter) {
    drawGlow(painter, 1, shieldColour, 0.6);
    painter.setPen(stagePen(blended(shieldColour, stageWhite, 0.4), 0.06));
    painter.setBrush(QColor::fromRgba(translucent(shieldColour, 0.25)));
    painter.drawPolygon(starOf(6, 0.58, 0.58));
}

void paintTrail(const Stage& stage, const FlyingArrow& arrow) {
    constexpr int puffs = 6;
    const double length = std::clamp(2 * (arrow.trail - arrow.distance), -2.5, 2.5);
    const QRgb tint = arrow.look == ArrowType::Inverse ? dangerColour : colourOf(arrow.direction);
    for (int i = 1; i <= puffs; ++i) {
        const double along = double(i) / (puffs + 1);
        stage.glow(heading(arrow.direction) * (arrow.distance + dartReach + length * along),
                   0.42 - 0.26 * along, tint, 0.6 * (1 - along));
    }
}

void paintMagicWarning(const Stage& stage, const Warning& warning) {
    const Point place = heading(warning.side) * (Stage::shownDistance - 1.5);
    const double flash = std::abs(std::cos(warning.age * 3 * std::numbers::pi));
    stage.band(heading(warning.side) * (rules::goalDistance + 0.5),
               heading(warning.side) * (rules::spawnDistance + 3), 1,
               translucent(colourOf(warning.side), 0.16 * flash));
    stage.glow(place, 1.4, colourOf(warning.side), 0.7 * flash);
    stage.word("!", place, 1.1, stageWhite, 0.3 + 0.7 * flash);
}

void drawHero(QPainter& painter) {
    drawGlow(painter, 0.8, colour::accent, 0.9);
    QRadialGradient body({-0.07, -0.08}, 0.36);
    body.setStops({{0.3, QColor(Qt::white)}, {1, QColor(colour::accent)}});
    painter.setBrush(body);
    painter.setPen(stagePen(stageDark, 0.04));
    painter.drawEllipse(QPointF(), rules::playerRadius + 0.03, rules::playerRadius + 0.03);
}

} // namespace

void paintPlayer(const Stage& stage, const Scene& scene, int directionCount, double beat) {
    // Arrows come to the centre wherever the player is, so the paddle stays there.
    constexpr double rim = rules::goalDistance - 0.1;
    const double sweep = 2 * paddleReach(directionCount) - 10;
    const QRgb tint = colourOf(Direction(std::lround(scene.paddleAngle / 45) & 7));
    stage.put(stage.sprite("goal", 1,
                           [&](QPainter& painter) {
                               painter.setPen(stagePen(stageWhite, 0.03));
                               painter.drawEllipse(QPointF(), rim, rim);
                           }),
              {}, 0.18 + 0.3 * pulseAt(beat));
    stage.glow(heading(scene.paddleAngle) * rim, 1, tint, 0.5);
    stage.arc({}, rim, scene.paddleAngle, sweep, 0.24, tint);
    stage.arc({}, rim, scene.paddleAngle, sweep, 0.11, stageWhite);

    if (scene.steering.canJump() && scene.player != Point{})
        stage.line({}, scene.player, 0.06, translucent(colour::accent, 0.45));
    if (scene.isShielded) stage.put(stage.sprite("shield", 1, drawShield), scene.player);
    const bool isReeling = scene.isImmune && !scene.isShielded;
    const bool isBlinking = isReeling && int(std::floor(scene.time.value * 16)) % 2 == 0;
    stage.put(stage.sprite("hero", 0.8, drawHero), scene.player, isBlinking ? 0.25 : 1);
    if (isReeling) stage.arc(scene.player, 0.45, 0, 360, 0.04, translucent(dangerColour, 0.9));
    // The eyes look where a jump or a shot would go.
    for (const double eye : {-0.085, 0.085}) {
        const Point place = scene.player + heading(scene.paddleAngle) * 0.09 + Point{eye, 0};
        stage.line(place + Point{0, 0.03}, place - Point{0, 0.03}, 0.07, stageDark);
    }
    for (const FlyingShot& shot : scene.shots) {
        const Point tail = shot.place - heading(shot.direction) * 0.5;
        stage.glow(shot.place, 0.5, colour::loop, 0.8);
        stage.line(tail, shot.place, 0.2, colour::loop);
        stage.line(tail, shot.place, 0.09, stageWhite);
    }
}

void paintFlyingArrows(const Stage& stage, const Scene& scene, const Selection& selection) {
    // In a crowd only the nearest have trails, which would be a smear anyway.
    constexpr std::size_t mostTrails = 24;
    for (const Warning& warning : scene.warnings | std::views::take(4)) paintMagicWarning(stage, warning);
    for (const FlyingArrow& arrow : scene.arrows | std::views::take(mostTrails)) paintTrail(stage, arrow);
    // Nor are those drawn that the next on their side would all but cover.
    constexpr double leastApart = 0.2;
    std::array<double, 8> lastDrawn{};
    std::vector<const FlyingArrow*> shown;
    for (const FlyingArrow& arrow : scene.arrows) {
        double& last = lastDrawn[std::size_t(arrow.direction)];
        if (scene.arrows.size() > mostTrails && last > 0 && arrow.distance - last < leastApart) continue;
        last = arrow.distance;
        shown.push_back(&arrow);
    }
    for (const FlyingArrow* drawn : shown | std::views::reverse) {
        const FlyingArrow& arrow = *drawn;
        const Point place = heading(arrow.direction) * (arrow.distance + dartReach);
        const QImage image = stage.sprite(
            fmt::format("arrow {} {} {}", int(arrow.direction), int(arrow.look), arrow.isBouncing), 0.9,
            [&](QPainter& painter) { drawFlyingArrow(painter, arrow); });
        const double opacity = std::min(1.0, rules::spawnDistance + 0.1 - arrow.distance);
        stage.put(image, place, opacity);
        if (arrow.mark != Mark::None) paintArrowMark(stage, arrow.mark, place, opacity);
        if (!selection.contains(arrow.line)) continue;
        stage.put(stage.sprite("chosen", 0.9,
                               [](QPainter& painter) {
                                   painter.setPen(stagePen(colour::text, 0.1));
                                   painter.drawEllipse(QPointF(), 0.75, 0.75);
                               }),
                  place);
    }
}

} // namespace tactus::arrows
