#pragma once

#include "editor-core/catch/game/drops.h"

namespace tactus::osu {

/// Px a ms.
constexpr double walkSpeed = 0.5;
constexpr double dashSpeed = 1;

/// The catcher from one moment on, for as long as no key changes and nothing is judged.
struct Stride {
    double time = 0;
    double x = fieldWidth / 2;
    /// Above 1 in a hyperdash, which ends on passing `target`.
    double boost = 1;
    float target = 0;
    /// -1, 0 or 1.
    std::int8_t direction = 0;
    /// The last direction that was not 0.
    std::int8_t facing = 1;
    bool isDashing = false;

    bool operator==(const Stride&) const = default;
    bool isBoosted() const { return boost > 1; }
    double unboostedSpeed() const { return isDashing ? dashSpeed : walkSpeed; }

    /// What it has become by then, were there no walls.
    Stride unwalledAt(double later) const;
    Stride at(double later) const;
    /// When it gets to a place that lies ahead.
    double arrivalAt(double place) const;

private:
    bool headsForTarget() const { return isBoosted() && (target - x) * direction >= 0 && direction != 0; }
};

/// The game's movement rules. It changes only at a key or a judgement, so no frame rate can show in
/// it, and it remembers each change, so any earlier moment can be looked up.
class Catcher {
public:
    Catcher(const Playfield& playfield, double x);

    /// Times never go back.
    void steer(double time, int direction, bool isDashing);
    /// Judges the drop at its time, and returns whether it is caught.
    bool meet(const Drop& drop);

    Stride at(double time) const;
    /// How far inside the catching part something falls, in px; below 0 for a miss.
    double marginFor(double time, double x) const { return m_halfCatch - std::abs(x - at(time).x); }
    /// From the one in force at `from`, up to `to`.
    std::span<const Stride> stridesIn(double from, double to) const;

private:
    void change(const Stride& stride);

    double m_halfCatch;
    std::vector<Stride> m_strides;
    double m_lastHyperdashTime = -endOfTime;
};

/// The middle, as in the game. A play that leaves out the map's beginning starts under its first drop.
double startingX(const Map& map, Seconds start, const Drop* first);

} // namespace tactus::osu
