#pragma once

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/game/point.h"

namespace tactus::arrows {

/// Where a hazard is at one moment: all within `radius` of a point, a line or a ring with a gap.
struct Outline {
    Point centre;
    double radius = 0;
    /// Of the line, or to the middle of the ring's gap.
    double angle = 0;
    double halfLength = 0;
    double ringRadius = 0;
    /// In degrees.
    double gap = 0;

    bool operator==(const Outline&) const = default;
};

/// Measures many points against one outline.
class Gauge {
public:
    explicit Gauge(const Outline& outline);

    /// Negative inside.
    double distanceTo(Point point) const;

private:
    Outline m_outline;
    Point m_axis;
    Point m_gapEdge;
};

/// Its whole course is fixed, so it scrubs either way.
struct Hazard {
    Look look = Look::Fireball;
    Seconds appears;
    /// Until then it stands still.
    Seconds starts;
    /// Until then it is harmless.
    Seconds arms;
    Seconds ends;
    /// As it starts.
    Outline outline;
    Point velocity;
    Point acceleration;
    /// Degrees a second, about the centre of the field and about its own.
    double orbit = 0;
    double spin = 0;
    /// How fast a ring shrinks.
    double closing = 0;
    /// Which of its bout's challenges sends it.
    std::size_t challenge = 0;
    /// Of a target: when the route shoots it.
    std::optional<Seconds> shotAt;

    bool operator==(const Hazard&) const = default;
    Outline outlineAt(Seconds time) const;
    /// A projectile is gone once it has struck.
    bool isProjectile() const { return look > Look::Ring; }
};

} // namespace tactus::arrows
