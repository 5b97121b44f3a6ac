#include "editor-core/arrows/courses/runner/runner.h"
#include "tests/courses/worlds.h"

#include <set>

namespace tactus::arrows::courses::runner {
namespace {

Track trackOf(const Spec& spec) {
    Draws draws(spec.seed, 0);
    return layTrack(spec, draws);
}

Track longTrack(int difficulty) {
    return trackOf(specFor("runner", difficulty, 3, 300));
}

/// Level ground with one hazard, which the runner meets after 2 s.
Runner runnerFacing(const Variant& variant) {
    return {specFor("runner", 1, 1, 6),
            {.speed = 9,
             .startX = 2,
             .gait = usualGait(),
             .paths = {{0, 99, 10}},
             .hazards = {{20, 10, variant}},
             .needed = 1}};
}

TEST_CASE("The runner goes right at one speed, and can only jump") {
    const Course course(specFor("runner", 2, 1));
    const auto idle = course.worldAt(0);
    const auto busy = course.worldAt(0);
    const double start = idle->player.centre.x;
    hold(*idle, 0, 600);
    hold(*busy, Keys(~keyOf(Button::Jump)), 600);
    CHECK(busy->player.centre == idle->player.centre);
    CHECK(idle->player.centre.x == Approx(start + 10 * 8));
}

TEST_CASE("The runner's ground is a chain of paths, shorter and further apart in height with difficulty") {
    std::vector<int> shortestPaths;
    std::vector<int> tallestSteps;
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        const Track track = longTrack(difficulty);
        const TileMap tiles = tilesOf(track);
        shortestPaths.push_back(tiles.width());
        tallestSteps.push_back(0);
        for (std::size_t i = 1; i < track.paths.size(); ++i) {
            const auto [start, end, ground] = track.paths[i];
            REQUIRE(start == track.paths[i - 1].end);
            REQUIRE(tiles.at({start, ground}).isSolid());
            REQUIRE_FALSE(tiles.hasSolid({{start, 0}, {end - 1, ground - 1}}));
            shortestPaths.back() = std::min(shortestPaths.back(), end - start);
            tallestSteps.back() = std::max(tallestSteps.back(), std::abs(ground - track.paths[i - 1].ground));
        }
    }
    CHECK(std::ranges::is_sorted(shortestPaths, std::greater()));
    CHECK(shortestPaths.front() > shortestPaths.back() + 10);
    CHECK(tallestSteps == std::vector{1, 2, 2, 3, 3});
}

TEST_CASE(
    "The runner's hazards are pits and spikes, as wide and as far from their path's ends as their variant") {
    const Track track = longTrack(GENERATE(4, 5));
    const TileMap tiles = tilesOf(track);
    std::set<std::tuple<bool, int, int>> seen;
    for (const auto& [column, ground, variant] : track.hazards) {
        seen.emplace(variant.isPit, variant.width, variant.margin);
        const Path& path = *std::ranges::upper_bound(track.paths, column, {}, &Path::end);
        REQUIRE(column - path.start >= variant.margin);
        REQUIRE(path.end - column - variant.width >= variant.margin);
        for (int x = -1; x <= variant.width; ++x) {
            const bool isInside = x >= 0 && x < variant.width;
            REQUIRE(tiles.at({column + x, ground}).isSolid() == !(isInside && variant.isPit));
            REQUIRE((tiles.at({column + x, ground - 1}).matter == Matter::Spikes) ==
                    (isInside && !variant.isPit));
        }
    }
    CHECK(seen.size() >= 8);
}

TEST_CASE("A variant that is wider or nearer the end costs more") {
    for (const Variant& a : variants()) {
        for (const Variant& b : variants()) {
            if (&a != &b && a.isPit == b.isPit && a.width >= b.width && a.margin <= b.margin)
                CHECK(a.cost > b.cost);
        }
    }
}

TEST_CASE("A runner's course spends a budget, which difficulty raises") {
    int easierSpent = 0;
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        const Track track = longTrack(difficulty);
        int spent = 0;
        for (const Obstacle& hazard : track.hazards) spent += hazard.variant.cost;
        CAPTURE(difficulty);
        CHECK(spent <= track.budget);
        CHECK(spent > track.budget * 0.9);
        CHECK(spent > std::exchange(easierSpent, spent) * 1.2);
    }
}

TEST_CASE("The runner's hazards come on the level's beats, wherever the course starts") {
    Spec spec = specFor("runner", 4, 9, 30);
    spec.beatLength = {60 / GENERATE(60.0, 97.3, 128.0, 200.0)};
    spec.firstBeat = spec.beatLength * GENERATE(0.0, 0.25);
    const Track track = trackOf(spec);
    REQUIRE(track.hazards.size() > 5);
    for (const Obstacle& hazard : track.hazards) {
        const Seconds takeOff{(hazard.column - 1.5 - track.startX) / track.speed};
        CHECK(std::remainder((takeOff - spec.firstBeat) / spec.beatLength, 1) == Approx(0).margin(1e-9));
    }
}

TEST_CASE("A runner who jumps 65 ms off every beat is still unhurt") {
    const int late = GENERATE(-4, 4);
    for (int seed = 1; seed <= 100; ++seed) {
        Spec spec = specFor("runner", 1 + seed % hardest, seed);
        spec.beatLength = {60.0 / (80 + seed)};
        const Course course(spec);
        const auto world = course.worldAt(0);
        while (!world->isOver()) world->step(course.keysAt(std::max(0, world->tick() - late)));
        CAPTURE(seed, late);
        CHECK(course.attempts() == 1);
        CHECK(world->ledger().damage == 0);
    }
}

TEST_CASE("Each of the runner's hazards hurts once, and a jump clears it") {
    for (const Variant& variant : variants()) {
        CAPTURE(variant.isPit, variant.width);
        Runner idle = runnerFacing(variant);
        hold(idle, 0, 360);
        CHECK(idle.ledger().damage == 1);
        CHECK(idle.player.bottom() == Approx(10));
        CHECK(idle.outcome() == Play::Outcome::Failed);

        Runner jumper = runnerFacing(variant);
        hold(jumper, 0, 110);
        hold(jumper, keyOf(Button::Jump), 250);
        CHECK(jumper.ledger().damage == 0);
        CHECK(jumper.ledger().gems == int(variant.hasGem));
        CHECK(jumper.outcome() == Play::Outcome::Cleared);
    }
}

} // namespace
} // namespace tactus::arrows::courses::runner
