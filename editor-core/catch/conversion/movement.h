#pragma once

#include "editor-core/catch/conversion/playfield.h"

namespace tactus::osu {

/// How the catcher gets from one fruit or droplet to the next. Only the hyperdash is the game's own
/// rule; the others are the estimates that mappers' checkers use.
enum class Movement : std::uint8_t { None, Stand, Walk, Dash, EdgeDash, Hyperdash };

/// "Walk", "Edge dash"
std::string_view nameOf(Movement movement);

struct Interval {
    double from = 0;
    double to = 0;

    bool contains(double x) const { return from <= x && x <= to; }
    double nearest(double x) const { return x < from ? from : x > to ? to : x; }
};

struct Move {
    Movement movement = Movement::None;
    /// The px left to a hyperdash; below 0 for one.
    float slack = 0;
};

/// Each lies within the next. Outside `edgeDash` is a hyperdash. They may reach past the walls.
struct Zones {
    Interval stand;
    Interval walk;
    Interval dash;
    Interval edgeDash;
};

/// The catcher going from one fruit or droplet to the next, in map time.
class Route {
public:
    /// `isFirst` says that nothing comes before; if something may, the route starts out uncertain.
    Route(const Playfield& playfield, double time, float x, bool isFirst);

    double time() const { return m_time; }
    float x() const { return m_x; }
    /// Whether what came before its start can no longer change a hyperdash.
    bool isCertain() const { return m_isCertain; }

    /// `bpm` is the tempo at `time`, which the edge dash depends on.
    Move moveTo(double time, float x, double bpm) const;
    Zones zonesAt(double time, double bpm) const;

    Move advance(double time, float x, double bpm);
    /// After a shower the catcher may be anywhere.
    void forgetWalk() { m_walkable = {-fieldWidth, 2 * fieldWidth}; }

private:
    float dashTime(double time) const;
    double carryTowards(int direction) const { return direction == m_direction ? m_carry : m_halfCatcher; }
    Interval walkZone(double time) const;

    double m_halfCatch;
    double m_halfCatcher;
    double m_time;
    float m_x;
    int m_direction = 0;
    /// While the route is uncertain, the least that it can be.
    double m_carry = 0;
    bool m_isCertain;
    /// Where a catcher can be that has dashed only when it had to.
    Interval m_walkable;
};

} // namespace tactus::osu
