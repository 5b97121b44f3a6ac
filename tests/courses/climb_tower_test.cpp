#include "editor-core/arrows/courses/climb/pilot.h"
#include "tests/courses/worlds.h"

#include <set>

namespace tactus::arrows::courses::climb {
namespace {

Climber climberOn(const Spec& spec) {
    return static_cast<const Climber&>(*Course(spec).worldAt(0));
}

const Design* designNamed(std::string_view name) {
    return &*std::ranges::find(designs(), name, &Design::name);
}

Climber climberThrough(const std::vector<const Design*>& plan) {
    Draws draws(1, 0);
    return {specFor("climb", hardest, 1, 40), buildTower(plan, hardest, draws)};
}

/// In seconds, unhurt, between rooms that are the same for all.
double timeThrough(const Design* design, Style style, std::string_view after = "porch") {
    std::vector plan{designNamed(after), design, designNamed("flue"), designNamed("belfry")};
    if (design->part == Part::Line) plan.erase(plan.begin());
    if (design->part == Part::Summit) plan.resize(2);
    Climber world = climberThrough(plan);
    int ticks = 0;
    for (const Keys keys : routeOf(world, style)) {
        world.step(keys);
        ticks += int(world.room() == int(design->part != Part::Line));
    }
    CHECK(world.outcome() == Play::Outcome::Cleared);
    CHECK(world.ledger().damage == 0);
    return ticks * tickLength;
}

TEST_CASE("A climb goes from a line to open routes, a safe stretch, harder routes and a narrow finish") {
    using enum Part;
    const int difficulty = GENERATE(range(1, hardest + 1));
    for (int seed = 1; seed <= 20; ++seed) {
        const Climber world = climberOn(specFor("climb", difficulty, seed, seed % 2 == 0 ? 16 : 60));
        std::vector<Part> parts;
        for (const Room& room : world.rooms()) {
            if (parts.empty() || parts.back() != room.design->part) parts.push_back(room.design->part);
            CHECK(room.design->from <= difficulty);
            CHECK(world.tiles.contains(room.cells.first));
            CHECK(world.tiles.contains(room.cells.last));
        }
        CHECK(parts == std::vector{Line, Open, Safe, Harder, Finish, Summit});
    }
}

TEST_CASE("Each room of the climb is closed, is as its part asks, and takes the time that the table says") {
    for (const Design& design : designs()) {
        CAPTURE(design.name);
        const std::size_t width = design.rows.front().size();
        bool hasSpikes = false;
        for (const std::string& row : design.rows) {
            REQUIRE(row.size() == width);
            CHECK((row.front() == '#' && row.back() == '#'));
            hasSpikes = hasSpikes || row.find_first_of("^12345") != std::string::npos;
        }
        CHECK(width <= (design.part == Part::Finish ? 7 : 28));
        if (design.part == Part::Line || design.part == Part::Safe) CHECK_FALSE(hasSpikes);
        if (design.part == Part::Harder) CHECK(hasSpikes);
        for (const std::string_view after : {"porch", "ramp", "stairwell", "terrace"}) {
            CHECK(timeThrough(&design, Style::Bold, after) == Approx(design.seconds).margin(0.6));
            CHECK(timeThrough(&design, Style::Plain, after) < design.seconds + 2);
        }
    }
}

TEST_CASE("A short cut saves the climber time") {
    // By a roll through blocks, twice; by kicks up a wide shaft; and by a dive.
    const Design* design = designNamed(GENERATE("detour", "keep", "atrium", "stones"));
    CAPTURE(design->name);
    CHECK(timeThrough(design, Style::Bold) < timeThrough(design, Style::Plain) - 0.25);
}

TEST_CASE("A trigger hands the camera to the next node or the one before, and it glides into that node") {
    Climber world = climberThrough({designNamed("porch"), designNamed("spire"), designNamed("belfry")});
    const auto glidesInto = [&](const Box& node) {
        const Point target = node.nearestTo(world.player.centre);
        const double distance = (target - world.cameraBefore).length();
        CHECK(distance > 2);
        CHECK((target - world.camera).length() == Approx(distance * 0.93).epsilon(0.01));
    };
    while (world.room() == 0) world.step(Keys(pressFor(world, Style::Plain) | holdFor(world)));
    CHECK(world.player.centre.y < world.rooms()[1].trigger());
    CHECK(world.playerBefore.y >= world.rooms()[1].trigger());
    glidesInto(world.rooms()[1].node);
    while (world.room() == 1 && !world.isOver()) world.step(0);
    REQUIRE(world.room() == 0);
    CHECK(world.player.velocity.y > 0);
    const Box node = world.rooms()[0].node;
    glidesInto(node);
    hold(world, 0, 120);

    // Inside its node it follows the player, who now runs to and fro.
    double least = node.right();
    double most = node.left();
    for (int i = 0; i < 240; ++i) {
        world.step(0);
        CHECK((node.nearestTo(world.camera) - world.camera).length() < 0.01);
        least = std::min(least, world.camera.x);
        most = std::max(most, world.camera.x);
    }
    CHECK(most - least > node.half.x);
}

TEST_CASE("The climb's camera keeps the player in view") {
    for (int seed = 1; seed <= 10; ++seed) {
        Climber world = climberOn(specFor("climb", hardest, seed, 60));
        for (const Keys keys : routeOf(world, Style::Bold)) {
            world.step(keys);
            if (!Box{world.camera, {12, 6.5}}.overlaps(world.player)) FAIL(seed << " at " << world.tick());
        }
    }
}

TEST_CASE("The climb ends at the top, and a miss costs less the higher the player has been") {
    const Course course(specFor("climb", 2, 1));
    const auto penaltyAfter = [&](int ticks) {
        const std::unique_ptr<World> world = course.worldAt(ticks);
        while (!world->isOver()) world->step(0);
        return world->penalty();
    };
    const int top = course.worldAt(900)->endTick();
    CHECK(penaltyAfter(0) == 12);
    CHECK(penaltyAfter(top / 2) < 10);
    CHECK(penaltyAfter(top - 60) < 4);
    CHECK(penaltyAfter(top) == 0);
}

TEST_CASE("Each second that is left at the top of a climb scores") {
    const auto scoreIn = [](double seconds) {
        Draws draws(1, 0);
        Climber world(specFor("climb", 1, 1, seconds),
                      buildTower(std::array{designNamed("porch"), designNamed("belfry")}, 1, draws));
        for (const Keys keys : routeOf(world, Style::Plain)) world.step(keys);
        return world.ledger().score;
    };
    CHECK(scoreIn(13) - scoreIn(10) == 300);
}

TEST_CASE("A climb leaves time to spare, less with difficulty, and differs from seed to seed") {
    constexpr int seeds = 40;
    double lastShare = 0;
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        double share = 0;
        std::set<std::string> plans;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Climber world = climberOn(specFor("climb", difficulty, seed));
            share += double(routeOf(world, Style::Bold).size()) / world.spec().deadline() / seeds;
            std::string plan;
            for (const Room& room : world.rooms()) plan += room.design->name;
            plans.insert(plan);
        }
        CHECK(share > lastShare);
        CHECK(share < 0.75);
        CHECK(plans.size() > seeds / 2);
        lastShare = share;
    }
}

TEST_CASE("The climb forgives every press being up to 130 ms late") {
    const Style style = GENERATE(Style::Plain, Style::Bold);
    int clean = 0;
    for (int seed = 1; seed <= 200; ++seed) {
        Climber world = climberOn(specFor("climb", 1 + seed % hardest, seed));
        Draws draws(seed, 1);
        Keys due = 0;
        for (int wait = 0; !world.isOver(); --wait) {
            if (due == 0) {
                due = pressFor(world, style);
                wait = draws.below(9);
            }
            world.step(Keys(holdFor(world) | (wait == 0 ? std::exchange(due, 0) : 0)));
        }
        clean += int(world.penalty() == 0 && world.ledger().damage == 0);
    }
    CHECK(clean >= 190);
}

TEST_CASE("The first draw of a climb is cleared, at any length") {
    for (const auto& [seconds, seeds] : {std::pair(4.0, 200), {6.5, 200}, {10, 200}, {40, 200}, {300, 4}}) {
        for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
            for (int seed = 1; seed <= seeds; ++seed) {
                CAPTURE(seconds, difficulty, seed);
                const Course course(specFor("climb", difficulty, seed, seconds));
                REQUIRE((course.isProven() && course.attempts() == 1));
            }
        }
    }
}

} // namespace
} // namespace tactus::arrows::courses::climb
