#include "widgets/arrows/stage/stage.h"

// What is solid in each picture is what hurts.
namespace tactus::arrows {
namespace {

constexpr QRgb fireColour = 0xffff7a2e;
constexpr QRgb voidColour = 0xffff4fd8;

QRgb colourOf(Look look) {
    switch (look) {
    case Look::Wall:
    case Look::Fireball: return fireColour;
    case Look::Ring:
    case Look::Void:
    case Look::Orb: return voidColour;
    case Look::Target: return colour::loop;
    default: return dangerColour;
    }
}

void drawDisc(QPainter& painter, double radius, QRgb inner, QRgb outer) {
    QRadialGradient shade({}, radius);
    shade.setStops({{0.25, QColor(inner)}, {1, QColor(outer)}});
    painter.setBrush(shade);
    painter.drawEllipse(QPointF(), radius, radius);
}

/// Of radius 1, pointing up.
void drawProjectile(QPainter& painter, Look look) {
    const QRgb tint = colourOf(look);
    painter.save();
    if (look == Look::Sword) painter.scale(1, 2.3);
    drawGlow(painter, 1.8, tint, 0.8);
    painter.restore();
    painter.setPen(stagePen(tint, 0.12));
    switch (look) {
    case Look::Sword:
        painter.setBrush(QColor(stageWhite));
        painter.drawPolygon(QPolygonF({{0, -3}, {0.85, -2}, {0.65, 1.4}, {-0.65, 1.4}, {-0.85, -2}}));
        painter.drawLine(QLineF(0, -1.8, 0, 1.4));
        painter.setPen(stagePen(tint, 0.5));
        painter.drawLines({QLineF(-1, 1.5, 1, 1.5), QLineF(0, 1.5, 0, 2.7)});
        return;
    case Look::Spike:
        painter.setBrush(QColor(0xffffd3da));
        painter.drawPolygon(starOf(16, 1.12, 0.66));
        return drawDisc(painter, 0.58, dangerColour, 0xff4a0d22);
    case Look::Void:
        drawDisc(painter, 0.95, 0xff000000, 0xff22062e);
        painter.setPen(stagePen(translucent(tint, 0.8), 0.1));
        for (int arm = 0; arm < 3; ++arm) {
            painter.rotate(120);
            painter.drawArc(QRectF(-0.1, -0.45, 0.9, 0.9), 20 * 16, 150 * 16);
        }
        return;
    case Look::Bone:
        for (const auto& [ink, width] : {std::pair(tint, 0.72), {stageWhite, 0.52}}) {
            painter.setPen(stagePen(ink, width));
            painter.drawLine(QLineF(0, -0.7, 0, 0.7));
            painter.drawPoints(QPolygonF({{-0.27, -0.82}, {0.27, -0.82}, {-0.27, 0.82}, {0.27, 0.82}}));
        }
        return;
    case Look::Bomb:
        drawDisc(painter, 0.95, 0xff8a4a6e, 0xff2a1226);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour::warning));
        return painter.drawPolygon(starOf(12, 0.5, 0.22));
    case Look::Target:
        drawDisc(painter, 0.95, 0xff0d3b30, 0xff08201b);
        painter.drawEllipse(QPointF(), 0.55, 0.55);
        painter.setPen(stagePen(stageWhite, 0.12));
        return painter.drawLines({QLineF(-0.3, 0, 0.3, 0), QLineF(0, -0.3, 0, 0.3)});
    case Look::Orb: return drawDisc(painter, 0.95, 0xffffd9f7, 0xff8a1fb0);
    default: return drawDisc(painter, 0.95, 0xfffff3b8, tint);
    }
}

class HazardPainter {
public:
    HazardPainter(const Stage& stage, const Hazard& hazard, Seconds now)
        : m_stage(stage), m_hazard(hazard), m_now(now), m_outline(hazard.outlineAt(now)),
          m_tint(colourOf(hazard.look)), m_isArmed(now >= hazard.arms),
          m_charge(m_isArmed ? 1 : (now - hazard.appears) / (hazard.arms - hazard.appears)) {
        // It never fades so far that it could hurt unseen.
        constexpr Seconds fading{0.2};
        m_opacity =
            0.3 + 0.7 * std::min({1.0, (now - hazard.appears) / fading, (hazard.ends - now) / fading});
        // A shooter hands over to the next wave's, and must not blink as it does.
        if (hazard.look == Look::Bomb && hazard.arms >= hazard.ends) m_opacity = 1;
    }

    void paint() const {
        if (m_outline.ringRadius > 0) return paintRing();
        if (m_hazard.isProjectile()) return paintProjectile();
        if (m_hazard.look == Look::Beam) return m_isArmed ? paintBeam() : paintBeamWarning();
        paintWall();
    }

private:
    QRgb ink(QRgb tint, double strength) const {
        return translucent(tint, strength * m_opacity * (m_isArmed ? 1 : 0.45));
    }

    void bar(double width, QRgb tint, double aside = 0) const {
        const Point middle = m_outline.centre + heading(m_outline.angle + 90) * aside;
        const Point half = heading(m_outline.angle) * m_outline.halfLength;
        if (m_hazard.look == Look::Beam)
            m_stage.band(middle - half, middle + half, width, tint);
        else
            m_stage.line(middle - half, middle + half, width, tint);
    }

    void paintRing() const {
        for (const auto& [width, tint] : {std::pair(2.0, ink(m_tint, 1)), {0.7, ink(stageWhite, 0.9)}})
            m_stage.arc(m_outline.centre, m_outline.ringRadius, m_outline.angle + 180, 360 - m_outline.gap,
                        width * m_outline.radius, tint);
    }

    void paintWall() const {
        bar(2 * m_outline.radius, ink(m_tint, 1));
        bar(std::max(0.08, 2 * m_outline.radius - 0.2),
            ink(m_outline.radius > 0.3 ? 0xff4a1420 : 0xffffe9c4, 1));
    }

    /// The edges show where it will strike, and the middle fills out to them as the time runs down.
    /// One that sweeps also tints all that it will cross.
    void paintBeamWarning() const {
        if (const Point way = m_hazard.outlineAt(m_hazard.ends).centre - m_outline.centre; way != Point{})
            bar(way.length(), translucent(m_tint, 0.14 * m_charge),
                dot(way, heading(m_outline.angle + 90)) / 2);
        const bool flickers = m_hazard.arms - m_now < Seconds{0.45} && int(m_now.value * 14) % 2 == 0;
        bar(2 * m_outline.radius * m_charge, translucent(m_tint, flickers ? 0.36 : 0.1 + 0.14 * m_charge));
        for (const double side : {-1, 1})
            bar(0.04, translucent(m_tint, 0.45 + 0.5 * m_charge), side * m_outline.radius);
    }

    void paintBeam() const {
        const double width = 2 * m_outline.radius;
        const double throb = m_opacity * (1 + 0.1 * std::sin(m_now.value * 60));
        for (const double halo : {0.9, 0.55, 0.25}) bar(width + halo * throb, translucent(m_tint, 0.1));
        constexpr int layers = 8;
        for (int i = 0; i < layers; ++i) {
            const double depth = double(i) / (layers - 1);
            bar(width * (1 - 0.8 * depth) * (i == 0 ? 1 : std::min(1.0, throb)),
                blended(m_tint, stageWhite, depth * depth));
        }
    }

    void paintProjectile() const {
        const Look look = m_hazard.look;
        const double radius = m_outline.radius;
        if (m_now < m_hazard.starts) {
            const Point way = m_hazard.velocity * (1 / std::max(m_hazard.velocity.length(), 0.1));
            m_stage.line(m_outline.centre, m_outline.centre + way * (11 * m_charge), 0.04,
                         translucent(m_tint, 0.4), Qt::FlatCap);
        }
        for (int i = 4; i > 0 && m_isArmed; --i) {
            const Seconds apart{std::min(0.06, 0.8 * radius / std::max(m_hazard.velocity.length(), 1.0))};
            const Seconds then = std::max(m_hazard.starts, m_now - apart * i);
            m_stage.glow(m_hazard.outlineAt(then).centre, radius * (1.5 - 0.2 * i), m_tint,
                         m_opacity * (0.6 - 0.11 * i));
        }
        // A picture that looks the same after part of a turn needs fewer sprites.
        const int period = look == Look::Sword   ? 360
                           : look == Look::Bone  ? 180
                           : look == Look::Void  ? 120
                           : look == Look::Spike ? 45
                                                 : 5;
        const int angle = (int(std::lround(m_outline.angle / 5) * 5 % period) + period) % period;
        const QImage image =
            m_stage.sprite(fmt::format("hazard {} {}", int(look), angle),
                           radius * (look == Look::Sword ? 4.2 : 1.8), [&](QPainter& painter) {
                               painter.rotate(angle);
                               painter.scale(radius, radius);
                               drawProjectile(painter, look);
                           });
        m_stage.put(image, m_outline.centre, m_opacity * (0.75 + 0.25 * m_charge));
    }

    const Stage& m_stage;
    const Hazard& m_hazard;
    Seconds m_now;
    Outline m_outline;
    QRgb m_tint;
    bool m_isArmed;
    /// From 0 as it appears to 1 as it arms.
    double m_charge;
    double m_opacity;
};

} // namespace

void paintHazards(const Stage& stage, const Scene& scene) {
    for (const Hazard& hazard : scene.hazards) HazardPainter(stage, hazard, scene.time).paint();
}

} // namespace tactus::arrows
