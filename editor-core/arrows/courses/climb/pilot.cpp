#include "editor-core/arrows/courses/climb/pilot.h"

namespace tactus::arrows::courses::climb {
namespace {

/// What the player would run into within so many tiles.
Matter solidAhead(const Climber& world, double reach) {
    const Mover& player = world.player;
    for (int step = int(reach); step >= 0; --step) {
        const Tile tile = world.tiles.at(cellAt(player.centre + Point{player.facing * (reach - step), 0}));
        if (tile.isSolid()) return tile.matter;
    }
    return Matter::Air;
}

} // namespace

Keys pressFor(const Climber& world, Style style) {
    constexpr double rollReach = 3.6;
    constexpr double kickReach = 2.8;
    constexpr int clingTicks = 3;
    const Mover& player = world.player;
    if (world.held() != 0 || player.wishLeft > 0) return 0;
    const Mark mark = markOf(world.tiles.at(cellAt(player.centre)));
    const bool isBold = style == Style::Bold;
    const auto keyIf = [](bool isDue, Button button) { return isDue ? keyOf(button) : Keys(0); };
    switch (world.state()) {
    case State::Running:
        if (isBold && solidAhead(world, rollReach) == Matter::Block) return keyOf(actionButton);
        return keyIf(mark == (player.facing > 0 ? Mark::JumpRight : Mark::JumpLeft), Button::Jump);
    case State::Airborne: return keyIf(isBold && mark == Mark::Dive, actionButton);
    case State::Sliding:
        return keyIf(player.velocity.y >= 0 && world.ticksInState() >= clingTicks, Button::Jump);
    case State::Diving: return keyIf(solidAhead(world, kickReach) == Matter::Rock, Button::Jump);
    case State::Rolling: break;
    }
    return 0;
}

Keys holdFor(const Climber& world) {
    return world.player.isRising ? keyOf(Button::Jump) : Keys(0);
}

Route routeOf(Climber world, Style style) {
    Route route;
    while (!world.isOver()) {
        route.push_back(Keys(pressFor(world, style) | holdFor(world)));
        world.step(route.back());
    }
    return route;
}

} // namespace tactus::arrows::courses::climb
