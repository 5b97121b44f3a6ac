#include "editor-core/arrows/game/rules.h"
#include "editor-core/runtime/draws.h"
#include "widgets/arrows/markers.h"
#include "widgets/arrows/stage/stage.h"

namespace tactus::arrows {
namespace {

constexpr QRgb riftViolet = 0xff7a4dff;
/// Beyond the corner of a wide screen.
constexpr double fieldReach = 15;

/// They are soft, so they are drawn small and stretched.
void drawClouds(QPainter& onto, QSize size, double unit) {
    constexpr int shrink = 8;
    QImage small(size / shrink + QSize(2, 2), QImage::Format_RGB32);
    small.fill(stageDark);
    QPainter painter(&small);
    painter.translate(QRectF(small.rect()).center());
    painter.scale(unit / shrink, unit / shrink);
    struct Cloud {
        QPointF place;
        double radius;
        QRgb tint;
        double strength;
    };
    for (const Cloud& cloud : {Cloud{{}, 13, 0xff3a1f8a, 0.5},
                               {{-8, 3.5}, 8, 0xffb02aa8, 0.2},
                               {{8.5, -3.5}, 8, 0xff1d6fd6, 0.2}}) {
        painter.translate(cloud.place);
        drawGlow(painter, cloud.radius, cloud.tint, cloud.strength);
        painter.translate(-cloud.place);
    }
    painter.end();
    onto.setRenderHint(QPainter::SmoothPixmapTransform);
    onto.drawImage(Canvas::place(small.size() * shrink, {}), small);
}

void drawSky(QPainter& painter, int directionCount) {
    Draws draws(1, 0);
    for (int i = 0; i < 320; ++i) {
        const QPointF place{draws.between(-fieldReach, fieldReach), draws.between(-9, 9)};
        const double brightness = std::pow(draws.unit(), 3);
        painter.setBrush(QColor::fromRgba(translucent(stageWhite, 0.15 + 0.45 * brightness)));
        painter.drawEllipse(place, 0.012 + 0.02 * brightness, 0.012 + 0.02 * brightness);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(stagePen(translucent(colour::accent, 0.08), 0.025));
    for (const double radius : {4, 7, 10}) painter.drawEllipse(QPointF(), radius, radius);
    for (int i = 0; i < directionCount; ++i) {
        const QRgb tint = colourOf(Direction(i * 8 / directionCount));
        const auto fading = [&](double strength) {
            QLinearGradient fade(0, -rules::goalDistance, 0, -fieldReach);
            fade.setStops({{0, Qt::transparent},
                           {0.06, QColor::fromRgba(translucent(tint, strength))},
                           {1, Qt::transparent}});
            return fade;
        };
        painter.fillRect(QRectF(-0.5, -fieldReach, 1, fieldReach), fading(0.07));
        for (const double edge : {-0.5, 0.48})
            painter.fillRect(QRectF(edge, -fieldReach, 0.02, fieldReach), fading(0.25));
        painter.rotate(360.0 / directionCount);
    }
}

/// Dust streams outward, and surges on each beat.
void paintDust(const Stage& stage, double beat) {
    const double travel = beat + 0.6 * (std::floor(beat) + 1 - pulseAt(beat));
    Draws draws(2, 0);
    for (int i = 0; i < 48; ++i) {
        const double phase = draws.unit() + travel * draws.between(0.02, 0.045);
        const double out = phase - std::floor(phase);
        stage.glow(heading(draws.between(0, 360)) * (1.5 + 12 * out * out), 0.04 + 0.08 * out, colour::accent,
                   std::min(1.0, 3 * out) * (1 - out) * (0.6 + 0.4 * pulseAt(beat)));
    }
}

/// Hatched, and with a cross where the player would stand.
void paintClosedLane(const Stage& stage, int lane) {
    const double middle = lane * rules::laneSpacing;
    const double half = rules::laneSpacing / 2;
    stage.band({-2 * fieldReach, middle}, {2 * fieldReach, middle}, 2 * half,
               translucent(dangerColour, 0.16));
    for (int x = -int(fieldReach); x <= int(fieldReach); ++x)
        stage.band({x - 0.4, middle - half + 0.1}, {x + 0.4, middle + half - 0.1}, 0.2,
                   translucent(stageDark, 0.75));
    for (const double side : {-0.25, 0.25})
        stage.line({-0.25, middle - side}, {0.25, middle + side}, 0.1, dangerColour);
    stage.word(qUtf8Printable(QObject::tr("CLOSED")), {-3, middle}, 0.36, dangerColour, 0.9);
}

void paintLanes(const Stage& stage, const Scene& scene) {
    Canvas& canvas = stage.canvas();
    const int half = scene.steering.lanes / 2;
    const auto rowAt = [&](double lane) { return qRound(stage.pixelOf({0, lane * rules::laneSpacing}).y()); };
    for (int edge = -half - 1; edge <= half; ++edge)
        canvas.fill({0, rowAt(edge + 0.5), canvas.bounds().width(), std::max(1, qRound(stage.unit() / 40))},
                    translucent(challengeColour, edge < -half || edge == half ? 0.55 : 0.2));
    const double own = std::round(scene.player.y / rules::laneSpacing);
    canvas.fill({0, rowAt(own + 0.5), canvas.bounds().width(), rowAt(own - 0.5) - rowAt(own + 0.5)},
                translucent(challengeColour, 0.07));
    for (int lane = -half; lane <= half; ++lane)
        stage.glow({0, lane * rules::laneSpacing}, 0.12, challengeColour, 0.8);
    for (const int lane : scene.closedLanes) paintClosedLane(stage, lane);
}

} // namespace

double pulseAt(double beat) {
    return std::pow(1 - (beat - std::floor(beat)), 3);
}

void paintBackdrop(const Stage& stage, const Scene& scene, int directionCount, double beat) {
    const QSize size = stage.canvas().bounds().size();
    stage.canvas().drawOpaque(sprite(fmt::format("sky {}", directionCount), size, [&](QPainter& painter) {
        drawClouds(painter, size, stage.unit());
        painter.scale(stage.unit(), stage.unit());
        drawSky(painter, directionCount);
    }));

    const bool isChallenge = scene.steering.mode != Steering::Mode::None;
    const bool opensBar = std::fmod(std::floor(beat), 4) == 0;
    stage.glow({}, 3.5, isChallenge ? 0xffc2458f : riftViolet,
               0.14 + pulseAt(beat) * (opensBar ? 0.36 : 0.22));
    paintDust(stage, beat);
    if (scene.steering.lanes > 0) paintLanes(stage, scene);
}

} // namespace tactus::arrows
