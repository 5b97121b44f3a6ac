#include "editor-core/runs/effect_estimate.h"
#include "editor-core/runs/player.h"
#include "tests/cli/run_cli.h"
#include "tests/rush/plays.h"

namespace tactus::runs {
namespace {

const std::string demoRun = TACTUS_SOURCE_DIR "/resources/demo/run.toml";

int missesIn(const std::vector<std::string>& sides, double beatsApart, double skill) {
    std::string events;
    for (std::size_t i = 0; i < 3000; ++i)
        events +=
            fmt::format("{},arrow,{},6,normalarrow\n", 4 + double(i) * beatsApart, sides[i % sides.size()]);
    Draws draws(0, 0);
    return Script(arrows::levelWith(events), "").play({.noFail = true}, skill, draws).tally().missed;
}

TEST_CASE("The simulated player errs more with density, turn size and lack of skill") {
    const int usual = missesIn({"up", "left"}, 2, 0.5);
    CHECK(missesIn({"up", "left"}, 0.5, 0.5) > usual);
    CHECK(missesIn({"up", "down"}, 2, 0.5) > usual);
    CHECK(missesIn({"up", "left"}, 2, 0.2) > usual);
    CHECK(missesIn({"up"}, 2, 0) == 0);
}

TEST_CASE("The simulated player plays by inputs alone") {
    const auto level = openLevels(openPlan(demoRun).value(), demoRun).value().back();
    const Conditions conditions{.loadout =
                                    Loadout{.health = 50, .maxHealth = 50, .charge = 10, .boss = "targets"}};
    Draws draws(5, 0);
    std::vector<Input> inputs;
    const arrows::Rush simulated = Script(level, "targets").play(conditions, 0.3, draws, &inputs);
    CHECK(simulated.tally().damage > 0);
    CHECK(std::ranges::count(inputs, Button::Ability, &Input::button) > 0);
    const auto replayed = level->play(conditions).value();
    playUpTo(*replayed, inputs, endOfPlay);
    CHECK(replayed->tally() == simulated.tally());
}

TEST_CASE("A card that only the strong tend to take is credited with no more than it does") {
    const double truth = GENERATE(0.0, 0.1);
    EffectEstimate estimate;
    CHECK_FALSE(estimate.result());
    Draws draws(0, 0);
    for (int i = 0; i < 20'000; ++i) {
        const double strength = i % 2 == 0 ? 0.8 : 0.2;
        const bool isTaken = draws.unit() < strength;
        estimate.add({nullptr, strength, isTaken}, draws.unit() < strength + (isTaken ? truth : 0));
    }
    CHECK(estimate.result()->change == Approx(truth).margin(estimate.result()->margin));
    CHECK(estimate.result()->margin < 0.03);
}

TEST_CASE("The report does not depend on the number of cores, and can be cancelled") {
    const Plan plan = openPlan(demoRun).value();
    const Levels levels = openLevels(plan, demoRun).value();
    Watch watch;
    const auto figures = [&](unsigned threads) {
        const Balance balance =
            simulate(plan, levels, {200, {0.5}, 3, std::nullopt, threads}, &watch).value().at(0);
        std::vector<double> all;
        for (const LevelFigures& level : balance.levels)
            all.insert(all.end(), {level.survival, level.pay, level.health});
        for (const auto& list : {balance.upgrades, balance.modifiers}) {
            for (const UpgradeFigures& upgrade : list)
                all.push_back(upgrade.effect.value_or(WinEffect{}).change);
        }
        return all;
    };
    CHECK(figures(1) == figures(5));
    CHECK(watch.progress == 1);
    watch.isCancelled = true;
    CHECK_FALSE(simulate(plan, levels, {.runs = Trial::mostRuns}, &watch));
}

TEST_CASE("The demo run is clean, and its win rate rises with skill") {
    CHECK_THAT(runCli({"check", demoRun}).out, Catch::StartsWith("0 errors, 0 warnings"));
    CHECK(runCli({"info", demoRun, "--json"}).json()["counts"]["stage"] == 2);
    const nlohmann::json report =
        runCli({"run", demoRun, "--runs", "200", "--skill", "0.2,0.5,0.7,1", "--json"}).json();
    std::vector<double> rates;
    for (const auto& each : report["skills"]) {
        rates.push_back(each["win_rate"]);
        int ended = each["wins"];
        for (const auto& level : each["levels"]) ended += level["deaths"].get<int>();
        CHECK(ended == 200);
    }
    REQUIRE(rates.size() == 4);
    CHECK(rates.front() < 0.1);
    CHECK(std::ranges::adjacent_find(rates, std::greater_equal()) == rates.end());
    CHECK(rates.back() > 0.9);
}

TEST_CASE("run gives the same output for the same seed, and refuses nonsense") {
    const auto output = [](const char* seed) {
        return runCli({"run", demoRun, "--runs", "50", "--seed", seed}).out;
    };
    CHECK(output("7") == output("7"));
    CHECK(output("7") != output("8"));
    for (const char* option :
         {"--runs=0", "--runs=99999999999", "--skill=1.1", "--skill=nan", "--modifiers=fish"})
        CHECK(runCli({"run", demoRun, option}).status == 2);
}

} // namespace
} // namespace tactus::runs
