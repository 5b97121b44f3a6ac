#pragma once

#include "editor-core/arrows/courses/tiles.h"

namespace tactus::arrows::courses {

constexpr int ticksPerSecond = 60;
constexpr double tickLength = 1.0 / ticksPerSecond;

inline int ticksIn(double seconds) {
    return int(std::lround(seconds * ticksPerSecond));
}

/// How something moves, in tiles and seconds.
struct Gait {
    double acceleration = 0;
    double gravity = 0;
    double fastestFall = 0;
    double jumpSpeed = 0;
    /// The share of its rise that a jump keeps when its key is let go.
    double jumpCut = 0;
    /// For so long after leaving a ledge a jump still works, and one pressed so long before landing.
    int ledgeTicks = 0;
    int earlyTicks = 0;
};

/// The table's. A game may change its own copy.
const Gait& usualGait();

/// A box that moves among tiles: the player, an enemy or a shot. A tick is `steer`, `jump` and `fall`
/// as far as they apply, and then `move`.
struct Mover : Box {
    Point velocity;
    /// -1 or 1.
    int facing = 1;

    // What the last move met.
    bool isOnGround = false;
    bool hitCeiling = false;
    /// -1 or 1 for the side of the wall that stopped it, and else 0.
    int wall = 0;
    /// The height of the fall that ended in it, and else 0.
    double fell = 0;

    /// How far it has come down since it last stood or rose.
    double falling = 0;
    // What is left of the gait's two allowances, in ticks.
    int ledgeLeft = 0;
    int wishLeft = 0;
    /// In a jump that letting go would still cut short.
    bool isRising = false;

    /// Towards that speed along x.
    void steer(double speed, const Gait& gait);
    /// Call it every tick. True as it leaves the ground.
    bool jump(bool isPressed, bool isHeld, const Gait& gait);
    void fall(const Gait& gait);
    /// By one tick of its velocity, which a wall takes away along that axis.
    void move(const TileMap& tiles);
};

/// At rest on the floor of that cell.
Mover standingIn(Cell cell, Point half = {0.3, 0.45});

} // namespace tactus::arrows::courses
