#include "tests/courses/worlds.h"

namespace tactus::arrows::courses {
namespace {

/// Left, right and jump among given tiles, to the right-hand wall.
class Yard final : public World {
public:
    Yard(const std::vector<std::string_view>& rows, Cell start) : World(specFor("runner", 1, 1)) {
        tiles = tilesFrom(rows);
        player = standingIn(start);
    }

    std::unique_ptr<World> copy() const override { return std::make_unique<Yard>(*this); }
    double progress() const override { return player.right() / (tiles.width() - 0.5); }
    std::string status() const override { return {}; }

private:
    void advance() override {
        player.steer(9 * heldWay(), usualGait());
        player.jump(isPressed(Button::Jump), isHeld(Button::Jump), usualGait());
        player.fall(usualGait());
        player.move(tiles);
        if (tiles.hasSpikes(player)) hurt();
    }
};

constexpr Keys jumpKey = keyOf(Button::Jump);
constexpr Keys rightKey = keyOf(Button::Right);

/// The player stands on a ledge three tiles above the floor.
Yard ledgeYard() {
    std::vector<std::string_view> rows(6, "                    ");
    rows.insert(rows.end(), 3, "#####               ");
    return {rows, {1, 5}};
}

TEST_CASE("The mover starts and stops almost at once, alike on the ground and in the air") {
    Yard yard = ledgeYard();
    const Keys lift = GENERATE(Keys(0), Keys(jumpKey));
    hold(yard, lift, 2);
    hold(yard, lift | rightKey, 1);
    CHECK(yard.player.velocity.x == Approx(3));
    hold(yard, lift | rightKey, 3);
    CHECK(yard.player.velocity.x == 9);
    hold(yard, lift, 4);
    CHECK(yard.player.velocity.x == 0);
    CHECK(yard.player.isOnGround == (lift == 0));
}

TEST_CASE("A jump is higher the longer its key is held") {
    double lower = 0.5;
    for (const int held : {1, 5, 10, 25}) {
        Yard yard = ledgeYard();
        double height = 0;
        for (int tick = 0; tick < 60; ++tick) {
            yard.step(tick < held ? jumpKey : 0);
            height = std::max(height, 6 - yard.player.bottom());
        }
        CHECK(height > std::exchange(lower, height) + 0.2);
    }
    CHECK(lower == Approx(3.6).margin(0.05));
}

TEST_CASE("A jump works for a moment after leaving a ledge, and only once") {
    const int late = GENERATE(0, 5, 6, 12);
    Yard yard = ledgeYard();
    while (yard.player.isOnGround) yard.step(rightKey);
    hold(yard, rightKey, late);
    yard.step(jumpKey);
    CHECK((yard.player.velocity.y < 0) == (late < 6));
    yard.step(0);
    const double speed = yard.player.velocity.y;
    yard.step(jumpKey);
    CHECK(yard.player.velocity.y > speed);
}

TEST_CASE("A jump pressed just before landing is made on landing, which tells the fall's height") {
    Yard yard = ledgeYard();
    while (yard.player.bottom() < 8.5) yard.step(rightKey);
    while (!yard.player.isOnGround) yard.step(jumpKey);
    CHECK(yard.player.fell == Approx(3));
    yard.step(jumpKey);
    CHECK(yard.player.velocity.y < 0);
    CHECK(yard.player.fell == 0);
}

TEST_CASE("A move stops exactly at a wall at any speed, and nothing sticks") {
    const TileMap tiles = tilesFrom(
        {"         ", " ####### ", " #     # ", " #     = ", " #     # ", " ####### ", "         "});
    const double speed = GENERATE(3.0, 61.7, 1e3, 1e6);
    Mover mover = standingIn({4, 3});
    const auto push = [&](Point way) {
        for (int tick = 0; tick < 120; ++tick) {
            mover.velocity = way * speed;
            mover.move(tiles);
        }
    };
    push({1, 0});
    CHECK(mover.right() == Approx(7).margin(1e-9).epsilon(0));
    CHECK(mover.wall == 1);
    push({1, 1});
    CHECK(mover.bottom() == Approx(5).margin(1e-9).epsilon(0));
    CHECK(mover.isOnGround);
    push({-1, 1});
    CHECK(mover.left() == Approx(2).margin(1e-9).epsilon(0));
    CHECK(mover.wall == -1);
    push({-1, -1});
    CHECK(mover.top() == Approx(2).margin(1e-9).epsilon(0));
    CHECK(mover.hitCeiling);
    CHECK(mover.velocity == Point{});
}

TEST_CASE("Breaking a block leaves it whole in a copy of the world") {
    const Yard whole({"  =  "}, {0, 0});
    Yard broken = whole;
    broken.tiles.set({2, 0}, {});
    hold(broken, rightKey, 60);
    CHECK(broken.player.right() == Approx(5));
    CHECK(whole.tiles.at({2, 0}).matter == Matter::Block);
}

TEST_CASE("A missed goal costs more the further off it was") {
    const auto penaltyAfter = [](int ticksRun) {
        Yard yard = ledgeYard();
        hold(yard, rightKey, ticksRun);
        hold(yard, 0, yard.spec().ticks());
        return yard.penalty();
    };
    CHECK(penaltyAfter(0) >= 10);
    CHECK(penaltyAfter(60) == Approx(5).margin(1));
    CHECK(penaltyAfter(113) == 1);
    CHECK(penaltyAfter(200) == 0);
}

} // namespace
} // namespace tactus::arrows::courses
