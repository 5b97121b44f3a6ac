#include "editor-core/arrows/courses/mover.h"

#include "editor-core/arrows/courses/numbers.h"

#include <algorithm>
#include <utility>

namespace tactus::arrows::courses {
namespace {

/// Moves the box along one axis, up to the first solid tile. True if there was one.
bool sweepAlong(double Point::*axis, int Cell::*index, Box& box, double distance, const TileMap& tiles) {
    if (distance == 0) return false;
    const int way = distance > 0 ? 1 : -1;
    const auto front = way > 0 ? &CellRange::last : &CellRange::first;
    CellRange slice = cellsOf(box);
    const int from = slice.*front.*index;
    box.centre.*axis += distance;
    const int to = cellsOf(box).*front.*index;
    for (int line = from + way; (to - line) * way >= 0; line += way) {
        slice.first.*index = slice.last.*index = line;
        if (!tiles.hasSolid(slice)) continue;
        box.centre.*axis = way > 0 ? line - box.half.*axis : line + 1 + box.half.*axis;
        return true;
    }
    return false;
}

} // namespace

const Gait& usualGait() {
    static const Gait gait = [](const Numbers& numbers) {
        return Gait{.acceleration = numbers["mover.acceleration"],
                    .gravity = numbers["mover.gravity"],
                    .fastestFall = numbers["mover.fastest_fall"],
                    .jumpSpeed = numbers["mover.jump_speed"],
                    .jumpCut = numbers["mover.jump_cut"],
                    .ledgeTicks = ticksIn(numbers["mover.after_ledge"]),
                    .earlyTicks = ticksIn(numbers["mover.before_landing"])};
    }(sharedNumbers());
    return gait;
}

void Mover::steer(double speed, const Gait& gait) {
    const double most = gait.acceleration * tickLength;
    velocity.x = std::clamp(speed, velocity.x - most, velocity.x + most);
    if (speed != 0) facing = speed > 0 ? 1 : -1;
}

bool Mover::jump(bool isPressed, bool isHeld, const Gait& gait) {
    ledgeLeft = isOnGround ? gait.ledgeTicks + 1 : std::max(0, ledgeLeft - 1);
    wishLeft = isPressed ? gait.earlyTicks + 1 : std::max(0, wishLeft - 1);
    if (ledgeLeft > 0 && wishLeft > 0) {
        velocity.y = -gait.jumpSpeed;
        ledgeLeft = wishLeft = 0;
        isRising = true;
        return true;
    }
    if (isRising && !isHeld && velocity.y < 0) velocity.y *= gait.jumpCut;
    isRising = isRising && isHeld && velocity.y < 0;
    return false;
}

void Mover::fall(const Gait& gait) {
    velocity.y = std::min(velocity.y + gait.gravity * tickLength, gait.fastestFall);
}

void Mover::move(const TileMap& tiles) {
    const bool isWalled = sweepAlong(&Point::x, &Cell::x, *this, velocity.x * tickLength, tiles);
    wall = !isWalled ? 0 : velocity.x > 0 ? 1 : -1;
    if (isWalled) velocity.x = 0;

    const double before = centre.y;
    const bool isStopped = sweepAlong(&Point::y, &Cell::y, *this, velocity.y * tickLength, tiles);
    isOnGround = isStopped && velocity.y > 0;
    hitCeiling = isStopped && velocity.y < 0;
    falling = velocity.y > 0 ? falling + (centre.y - before) : 0;
    fell = isOnGround ? std::exchange(falling, 0) : 0;
    if (isStopped) velocity.y = 0;
}

Mover standingIn(Cell cell, Point half) {
    Mover mover{{{cell.x + 0.5, cell.y + 1 - half.y}, half}};
    mover.isOnGround = true;
    return mover;
}

} // namespace tactus::arrows::courses
