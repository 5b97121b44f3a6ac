#include "editor-core/arrows/courses/climb/climb.h"
#include "tests/courses/worlds.h"

namespace tactus::arrows::courses::climb {
namespace {

constexpr Keys jumpKey = keyOf(Button::Jump);
constexpr Keys actionKey = keyOf(actionButton);
constexpr double runSpeed = 9;

/// Heading right from the first column of a tall hall, whose last row is given.
Climber climberIn(std::string_view floor) {
    const std::string air(floor.size(), ' ');
    std::vector<std::string_view> rows(39, air);
    rows.push_back(floor);
    return {specFor("climb", 1, 1),
            {.rooms = {{.cells = {{}, {0, 40}}}, {.cells = {{}, {0, -9}}}},
             .tiles = tilesFrom(rows),
             .start = {0, 39}}};
}

Climber climberInHall(int width) {
    return climberIn(std::string(width, ' '));
}

void holdUntil(Climber& world, Keys keys, State state) {
    while (world.state() != state && !world.isOver()) world.step(keys);
    REQUIRE(world.state() == state);
}

TEST_CASE("The climber runs without stopping, whatever way is held, and turns round at a wall") {
    Climber world = climberInHall(10);
    hold(world, keyOf(Button::Left), 30);
    CHECK(world.player.centre.x == Approx(0.5 + runSpeed / 2));
    hold(world, 0, 40);
    CHECK(world.state() == State::Running);
    CHECK(world.player.velocity.x == -runSpeed);
}

TEST_CASE("In the air the climber clings to a wall, slides down it, and turns round on landing") {
    Climber world = climberInHall(4);
    holdUntil(world, jumpKey, State::Sliding);
    hold(world, 0, 20);
    CHECK(world.state() == State::Sliding);
    CHECK(world.player.right() == Approx(4));
    CHECK(world.player.velocity.y == 3);
    CHECK(world.player.facing == 1);
    holdUntil(world, 0, State::Running);
    CHECK(world.player.facing == -1);
}

TEST_CASE("A jump while sliding leaps up and away from the wall, as high for a tap") {
    Climber world = climberInHall(4);
    holdUntil(world, jumpKey, State::Sliding);
    hold(world, 0, 10);
    const double height = world.player.centre.y;
    world.step(jumpKey);
    CHECK(world.state() == State::Airborne);
    CHECK(world.player.velocity.x == -runSpeed);
    holdUntil(world, 0, State::Sliding);
    CHECK(world.player.left() == Approx(0).margin(1e-6));
    CHECK(height - world.player.centre.y > 3);
}

TEST_CASE("The action key rolls a running climber for a fixed time, with no control") {
    const Keys mashed = GENERATE(Keys(0), jumpKey, actionKey);
    Climber world = climberInHall(30);
    world.step(actionKey);
    while (world.state() == State::Rolling) {
        CHECK(world.player.isOnGround);
        CHECK(world.player.velocity.x == runSpeed);
        world.step(world.tick() % 2 == 0 ? mashed : 0);
    }
    CHECK(world.tick() == 1 + ticksIn(0.45));
    CHECK(world.state() == State::Running);
}

TEST_CASE("A roll breaks a block, which turns a running climber round") {
    const bool rolls = GENERATE(false, true);
    Climber world = climberIn("   =      ");
    hold(world, rolls ? actionKey : 0, 30);
    CHECK(world.tiles.at({3, 39}).isSolid() != rolls);
    CHECK(world.player.facing == (rolls ? 1 : -1));
}

TEST_CASE("A roll bounces off rock and leaves it whole") {
    Climber world = climberIn("   #");
    hold(world, actionKey, 22);
    CHECK(world.state() == State::Rolling);
    CHECK(world.player.velocity.x == -runSpeed);
    CHECK(world.tiles.at({3, 39}).isSolid());
}

TEST_CASE("The action key in the air dives in an arc at double speed, and the ground makes it a roll") {
    Climber world = climberInHall(40);
    hold(world, jumpKey, 25);
    REQUIRE(world.player.velocity.y > 0);
    world.step(actionKey);
    CHECK(world.state() == State::Diving);
    CHECK(world.player.velocity.x == 2 * runSpeed);
    CHECK(world.player.velocity.y < 0);
    holdUntil(world, 0, State::Rolling);
    CHECK(world.player.isOnGround);
    world.step(0);
    CHECK(world.player.velocity.x == runSpeed);
}

TEST_CASE("A dive into a wall becomes a roll, which bounces off without clinging") {
    Climber world = climberInHall(8);
    hold(world, jumpKey, 15);
    world.step(actionKey);
    // Too long before the wall to be a kick.
    world.step(jumpKey);
    holdUntil(world, 0, State::Rolling);
    hold(world, 0, 2);
    CHECK(world.state() == State::Rolling);
    CHECK_FALSE(world.player.isOnGround);
    CHECK(world.player.velocity.x == -runSpeed);
}

TEST_CASE("A jump just before a wall kicks a dive into a new one the other way, again and again") {
    const double distance = GENERATE(0.4, 1.5, 2.9);
    Climber world = climberInHall(6);
    hold(world, jumpKey, 8);
    world.step(actionKey);
    for (int kick = 0; kick < 6; ++kick) {
        const int way = world.player.facing;
        const double height = world.player.centre.y;
        while ((way > 0 ? 6 - world.player.right() : world.player.left()) > distance) world.step(0);
        world.step(jumpKey);
        while (world.player.facing == way) world.step(0);
        world.step(0);
        REQUIRE(world.state() == State::Diving);
        CHECK(world.player.velocity.x == -way * 2 * runSpeed);
        CHECK(world.player.centre.y < height);
    }
}

TEST_CASE("Spikes cost the climber 1 health, also in a roll, unless they are jumped") {
    const Keys keys = GENERATE(Keys(0), actionKey, jumpKey);
    Climber world = climberIn("   ^^         ");
    hold(world, keys, 60);
    CHECK(world.ledger().damage == (keys == jumpKey ? 0 : 1));
}

} // namespace
} // namespace tactus::arrows::courses::climb
