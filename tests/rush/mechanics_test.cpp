#include "editor-core/arrows/challenges/layout.h"
#include "tests/rush/plays.h"

// A challenge on beat 4 starts at 2 s.
namespace tactus::arrows {
namespace {

using enum Button;

std::shared_ptr<Level> alone(std::string_view name, std::uint64_t seed = 0, const std::string& table = {}) {
    return levelWith(fmt::format("4,obstacle,0,0,{}\n", name), seed, table);
}

std::shared_ptr<const BoutLayout> firstLayout(const Level& level) {
    return layoutOf(level, boutFrom(level, {}).value());
}

Point placeAfter(std::string_view name, const std::vector<Press>& presses, double time) {
    return played(alone(name), presses, {time}).scene().player;
}

TEST_CASE("A tap jumps about 1 unit in 0.56 s, and a full hold 3.8 in 1.2 s") {
    const auto height = [](double held, double time) {
        return placeAfter("wallhole", {{2, Jump, held}}, 2 + time).y;
    };
    CHECK(height(0, 0.28) == Approx(0.98));
    CHECK(height(0, 0.559) > 0);
    CHECK(height(0, 0.561) == 0);
    CHECK(height(1, 0.4) == Approx(2.8));
    CHECK(height(1, 0.68) == Approx(3.78));
    CHECK(height(1, 1.22) > 0);
    CHECK(height(1, 1.24) == 0);
}

TEST_CASE("A jump goes the way that was faced, and only from the centre in a challenge that allows it") {
    CHECK(placeAfter("wallhole", {{2, Left}, {2.1, Jump, 1}, {2.2, Up}}, 2.3).x == Approx(-1.4));
    CHECK(placeAfter("wallhole", {{2, Jump, 0}, {2.5, Jump, 1}}, 2.7) == Point{});
    CHECK(placeAfter("wallhole", {{1.99, Jump, 1}}, 2.2) == Point{});
    CHECK(placeAfter("simplelanedodger", {{2, Jump, 1}}, 2.2) == Point{});
}

TEST_CASE("A press slides one lane in 0.15 s, a new one takes over, and the edge stops it") {
    const auto height = [](const std::vector<Press>& presses, double time) {
        return placeAfter("simplelanedodger", presses, time).y;
    };
    CHECK(height({{2, Up, 5}}, 2.075) > 0.625);
    CHECK(height({{2, Up, 5}}, 2.14) < 1.25);
    CHECK(height({{2, Up, 5}}, 2.15) == Approx(1.25));
    CHECK(height({{2, Up, 5}}, 4) == 1.25);
    CHECK(height({{2, Down}, {2.05, Down}}, 2.2) == Approx(-2.5));
    CHECK(height({{2, Up}, {2.2, Up}, {2.4, Up}, {2.6, Down}}, 3) == 1.25);
    CHECK(height({{1.99, Up}, {2.1, Left}}, 3) == 0);
    CHECK(height({{20, Up}}, 20.24) == 1.25);
    CHECK(height({{20, Up}}, 20.41) == 0);
}

TEST_CASE("The simple lane dodger sends the sheet's 25 projectiles, drawn evenly") {
    std::map<std::tuple<double, bool, Look>, int> draws;
    for (int seed = 0; seed < 40; ++seed) {
        const std::vector<Hazard> hazards = firstLayout(*alone("simplelanedodger", seed))->hazards;
        REQUIRE(hazards.size() == 25);
        for (std::size_t i = 0; i < hazards.size(); ++i) {
            const Hazard& hazard = hazards[i];
            const bool isFireball = hazard.look == Look::Fireball;
            const Point passing = hazard.outlineAt(hazard.appears + Seconds{isFireball ? 1 : 2.4}).centre;
            REQUIRE(hazard.appears.value == Approx(2 + 0.65 * double(i)));
            REQUIRE(std::abs(hazard.outline.centre.x) == Approx(6));
            REQUIRE(passing.x == Approx(0).margin(1e-9));
            REQUIRE(hazard.outline.radius == (isFireball ? 0.45 : 0.6));
            ++draws[{std::round(passing.y * 100), hazard.velocity.x > 0, hazard.look}];
        }
    }
    CHECK(draws.size() == 20);
    CHECK(std::get<0>(draws.begin()->first) == -250);
    for (const auto& [draw, count] : draws) CHECK(count == Approx(50).margin(25));
}

TEST_CASE("A projectile costs one health and the combo, and is gone") {
    const std::string oneFireball =
        "[simplelanedodger]\nfaithful = false\n[simplelanedodger.projectiles]\ncount = 1\nlook = "
        "'fireball'\nspeed = 6\nsize = 0.45";
    const auto level = levelWith("2,arrow,up,6,normalarrow\n4,obstacle,0,0,simplelanedodger", 0, oneFireball);
    // It touches the player 0.7 units out, at 2.883 s.
    CHECK(played(level, {}, {2.88}).tally().combo == 1);
    const Rush struck = played(level, {}, {2.9});
    CHECK(struck.tally() ==
          Tally{.caught = 1, .damage = 1, .maxCombo = 1, .score = 200, .health = 0.9, .healthPoints = 10});
    CHECK(struck.scene().hazards.empty());
    CHECK(struck.scene().isImmune);
    CHECK(played(level, {{2.88, Up}}).tally().damage == 1);
    CHECK(played(level, {{2.85, Up}}).tally().damage == 0);
    CHECK(played(level, {}, {22.249}).outcome() == Play::Outcome::Running);
    CHECK(played(level, {}, {22.25}).outcome() == Play::Outcome::Cleared);
}

TEST_CASE("A beam 2.25 high fires at 1.8 s for 0.3 s") {
    const auto damage = [](Button side, double jump) {
        return played(alone("horizontalbeam"), {{2, side}, {jump, Jump, 1}}).tally().damage;
    };
    CHECK(played(alone("horizontalbeam"), {}).judgements().front().time.value == Approx(3.8).margin(0.01));
    // A full jump is beyond 1.375 units from 0.196 s to 1.119 s.
    CHECK(damage(Up, 3.6) == 0);
    CHECK(damage(Up, 3.62) == 1);
    CHECK(damage(Down, 2.99) == 0);
    CHECK(damage(Down, 2.96) == 1);
    CHECK(damage(Left, 3.4) == 1);
}

TEST_CASE("Twelve swords stand 2.75 apart, one on the centre, and fire at 1.5 s") {
    const std::vector<Hazard> swords = firstLayout(*alone("horizontalshooter"))->hazards;
    REQUIRE(swords.size() == 12);
    CHECK(std::abs(swords[6].outline.centre.y) < 1e-9);
    CHECK(std::abs(swords[7].outline.centre.y) == Approx(2.75));
    CHECK(swords[6].starts == Seconds{3.5});
    CHECK(played(alone("horizontalshooter"), {{3.55, Jump, 0.08}}).tally().damage == 0);
    CHECK(played(alone("horizontalshooter"), {{3.5, Jump, 0.4}}).tally().damage == 1);
}

TEST_CASE("Five targets close in from 7 units, never twice from one side, and a shot each clears them") {
    const auto level = alone("fallingbreakable", GENERATE(0, 1, 2));
    const std::vector<Hazard> targets = firstLayout(*level)->hazards;
    REQUIRE(targets.size() == 5);
    for (std::size_t i = 0; i < targets.size(); ++i) {
        CHECK(targets[i].outline.centre.length() == Approx(7));
        if (i > 0) CHECK(targets[i].outline.centre != targets[i - 1].outline.centre);
    }
    CHECK(verdicts(autoplayed(level)) == "extra extra extra extra extra");
    CHECK(played(level, {{2, Shoot}, {2.099, Shoot}}, {2.2}).scene().shots.size() == 1);
    CHECK(played(level, {{2, Shoot}, {2.1, Shoot}}, {2.2}).scene().shots.size() == 2);
    CHECK(played(alone("wallhole"), {{2, Shoot}}, {2.2}).scene().shots.empty());
}

TEST_CASE("Challenges send the sheet's numbers of waves") {
    const auto [name, waves] = GENERATE(table<std::string, int>({{"doublerotatinglaser", 2},
                                                                 {"wallhole", 5},
                                                                 {"multiwallhole", 8},
                                                                 {"shrinkingrings", 5},
                                                                 {"movingrotatingrings", 3},
                                                                 {"movingspikes", 5},
                                                                 {"blackhole", 12},
                                                                 {"orbitingblackholearm", 1},
                                                                 {"lanedodgercharger", 15}}));
    for (int seed = 0; seed < 10; ++seed) {
        CAPTURE(name, seed);
        const BoutLayout::Fate fate = firstLayout(*alone(name, seed))->fates.at(0);
        CHECK(fate.kept + fate.moved == waves);
    }
}

std::vector<Input> shiftedRoute(const Level& level, double shift) {
    std::vector<Input> inputs = level.autoplay({});
    for (Input& input : inputs) input.time.value += shift;
    return inputs;
}

int damageWhenShifted(const std::shared_ptr<Level>& level, double shift) {
    Rush play(level, {.noFail = true});
    playUpTo(play, shiftedRoute(*level, shift), endOfPlay);
    return play.tally().damage;
}

TEST_CASE(
    "In each mechanic, the last input that clears grazes a hazard, and one a millisecond later is hurt") {
    const std::string name = GENERATE("wallhole", "shrinkingrings", "movingrotatingrings", "movingspikes",
                                      "blackhole", "orbitingblackholearm", "blackholeemitter", "flowcorridor",
                                      "arcaxe", "simplelanedodger", "fallingbreakable");
    CAPTURE(name);
    const auto level = alone(name);
    double late = 0;
    for (const double step : {0.02, 0.001}) {
        while (late < 10 && damageWhenShifted(level, late + step) == 0) late += step;
    }
    REQUIRE(damageWhenShifted(level, late + 0.001) > 0);

    const std::vector<Input> inputs = shiftedRoute(*level, late);
    std::span<const Input> rest = inputs;
    Rush play(level, {});
    double nearest = 100;
    for (Seconds time; play.outcome() == Play::Outcome::Running; time.value += 0.002) {
        rest = playUpTo(play, rest, time);
        const Scene scene = play.scene();
        for (const Hazard& hazard : scene.hazards) {
            if (time >= hazard.arms && time < hazard.ends)
                nearest = std::min(nearest, Gauge(hazard.outlineAt(time)).distanceTo(scene.player));
        }
    }
    CHECK(play.tally().damage == 0);
    // The player's radius, within what it can move in one of the game's steps.
    CHECK(nearest == Approx(0.25).margin(0.06));
}

TEST_CASE("Every challenge of known length hurts an idle player, and has a route with room for a person") {
    const Challenge& challenge = challenges()[GENERATE(range(0, 32))];
    CAPTURE(challenge.name);
    REQUIRE(challenge.parts.empty() == (challenge.certainty == Challenge::Certainty::Unknown));
    if (challenge.parts.empty()) return;
    for (int seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        const auto level = alone(challenge.name, seed);
        // The game's own draws leave the middle lane empty one time in 265.
        CHECK((played(level, {}).tally().damage > 0 || (challenge.isFaithful && seed > 0)));
        for (const double shift : {-0.07, 0.0, 0.07}) CHECK(damageWhenShifted(level, shift) == 0);
    }

    // The route matters: a little later still, it fails.
    const auto level = alone(challenge.name);
    double fails = 0.07;
    while (fails < 10 && damageWhenShifted(level, fails) == 0) fails += 0.02;
    CHECK(fails < (challenge.steering.mode == Steering::Mode::Shoot ? 5 : 1.5));
}

TEST_CASE("The controls are those of the challenge that began last") {
    const auto level = levelWith("4,obstacle,0,0,arcaxe\n8,obstacle,0,0,horizontalbeam\n60,obstacle,0,0,"
                                 "simon\n80,obstacle,0,0,fallingbreakable");
    std::string changes;
    for (const Controls& controls : Rush(level, {}).controlsIn({{3}, {41}}))
        changes += fmt::format("{} {} {}; ", controls.since.value, controls.title, controls.uses.size());
    CHECK(changes == "2 Arc axe 2; 4 Horizontal beam 2; 7 Arc axe 2; 18  1; 40 Falling breakable 3; ");
}

} // namespace
} // namespace tactus::arrows
