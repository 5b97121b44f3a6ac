#include "tests/catch/plays.h"

namespace tactus::osu {
namespace {

using enum Button;
using Outcome = Play::Outcome;

/// A stream that stays in the middle for a second: two fruit, a droplet and 14 tiny droplets.
constexpr std::string_view stillStream = "256,0,1000,2,0,L|256:280,1,280\n";

std::string fruitRow(int count, int x, int first = 1000, int spacing = 100) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fruitLines({{first + i * spacing, x}});
    return text;
}

double placeAt(const Map& map, double time, std::initializer_list<Hold> holds) {
    return catcherOf(*played(map, inputsOf(holds))).at(time).x;
}

int missesOf(const Map& map, std::initializer_list<Hold> holds, const Conditions& conditions = {}) {
    return played(map, inputsOf(holds), conditions)->tally().missed;
}

} // namespace

TEST_CASE("The catcher starts in the middle, walks at 0.5 px a ms and dashes at 1") {
    const auto map = mapWith(fruitLines({{5000, 100}}));
    CHECK(placeAt(*map, 0, {}) == 256);
    CHECK(placeAt(*map, 900, {{Right, 100, 300}}) == Approx(356));
    CHECK(placeAt(*map, 900, {{Left, 100, 300}, {Dash, 0, 900}}) == Approx(56));
    CHECK(placeAt(*map, 900, {{Left, 100, 300}, {Dash, 200, 900}}) == Approx(106));
    SECTION("Left and right cancel") {
        CHECK(placeAt(*map, 900, {{Right, 100, 500}, {Left, 200, 400}}) == Approx(356));
    }
    SECTION("A wall stops it, and holds nothing against it") {
        CHECK(placeAt(*map, 2000, {{Right, 0, 2000}}) == 512);
        CHECK(placeAt(*map, 3000, {{Left, 0, 2000}, {Right, 2000, 2100}}) == Approx(50));
    }
}

TEST_CASE("A fruit is caught within half the catch width, at its very time") {
    const auto [size, width] = GENERATE(
        table<int, double>({{0, 145.18}, {2, 121.268}, {4, 97.356}, {5, 85.4}, {7, 61.488}, {10, 25.62}}));
    const auto map = mapWith(fruitLines({{1000, 400}}), fmt::format("CircleSize:{}\n", size));
    const double nearEdge = 144 - width / 2;
    const double farEdge = 144 + width / 2;
    CHECK(missesOf(*map, {{Right, 1000 - 2 * nearEdge - 0.01, 2000}}) == 0);
    CHECK(missesOf(*map, {{Right, 1000 - 2 * nearEdge + 0.01, 2000}}) == 1);
    CHECK(missesOf(*map, {{Right, 1000 - farEdge + 0.01, 2000}, {Dash, 0, 2000}}) == 0);
    CHECK(missesOf(*map, {{Right, 1000 - farEdge - 0.01, 2000}, {Dash, 0, 2000}}) == 1);
}

TEST_CASE("A caught hyperdash multiplies the speed") {
    // 244 px in 100 ms less a frame.
    const std::string jump = fruitLines({{1000, 256}, {1100, 500}});
    constexpr double boost = 244 / (100 - 1000.0 / 60);
    const auto map = mapWith(jump);
    CHECK(placeAt(*map, 1050, {{Right, 1000, 2000}, {Dash, 0, 2000}}) == Approx(256 + 50 * boost));
    CHECK(placeAt(*map, 1050, {{Right, 1000, 2000}}) == Approx(256 + 25 * boost));
    CHECK(placeAt(*map, 1050, {{Left, 1000, 2000}}) == Approx(256 - 25 * boost));
    CHECK(placeAt(*map, 1050, {}) == 256);

    SECTION("by what the catcher's own place needs") {
        CHECK(placeAt(*map, 1050, {{Left, 0, 80}, {Right, 1000, 2000}}) ==
              Approx(216 + 25 * 284 / (100 - 1000.0 / 60)));
    }
    SECTION("and leaves only so long to react") {
        const double latest = 1100 - (244 - 97.356 / 2) / boost;
        CHECK(missesOf(*map, {{Right, latest - 0.01, 2000}, {Dash, 0, 2000}}) == 0);
        CHECK(missesOf(*map, {{Right, latest + 0.01, 2000}, {Dash, 0, 2000}}) == 1);
        CHECK(missesOf(*map, {{Right, 1000, 2000}}) == 1);
    }
    SECTION("until the catcher passes the target") {
        CHECK(placeAt(*map, 1090, {{Right, 1000, 2000}, {Dash, 0, 2000}}) == Approx(500 + 1000.0 / 60 - 10));
    }
    SECTION("or the target is judged") {
        CHECK(placeAt(*map, 1200, {{Right, 1100, 2000}}) == Approx(306));
    }
    SECTION("or a banana is") {
        const auto withShower = mapWith(jump + "256,192,1020,12,0,1090\n");
        CHECK(placeAt(*withShower, 1050, {{Right, 1000, 2000}}) == Approx(256 + 10 * boost + 15));
    }
    SECTION("but not one that falls together with it") {
        const auto withShower = mapWith(jump + "256,192,1000,12,0,1090\n");
        CHECK(placeAt(*withShower, 1050, {{Right, 1000, 2000}}) == Approx(256 + 25 * boost));
    }
    SECTION("nor a tiny droplet") {
        const auto withStream = mapWith("256,0,900,2,0,L|256:280,1,280\n" + jump);
        REQUIRE_FALSE(fallingIn(*withStream, {songTime(1001), songTime(1049)}).empty());
        CHECK(placeAt(*withStream, 1050, {{Right, 1000, 2000}}) == Approx(256 + 25 * boost));
    }
    SECTION("A missed one does not") {
        CHECK(placeAt(*map, 1050, {{Left, 0, 98}, {Right, 1000, 2000}}) == Approx(207 + 25));
    }
}

TEST_CASE("Fruit and droplets make the combo, and tiny droplets count in accuracy too") {
    const auto map = mapWith(std::string(stillStream) + "256,192,3000,12,0,4000\n" + fruitRow(2, 256, 5000));
    const auto perfect = played(*map, {});
    CHECK(perfect->tally().maxCombo == 5);
    CHECK(perfect->tally().accuracy == 1);
    CHECK(perfect->summary().grade == "SS");
    CHECK(perfect->summary().figures[2] == std::pair<std::string, std::string>("Tiny droplets", "14 of 14"));

    // Away just after the droplet, and back for the tail.
    const auto strayed = played(*map, inputsOf({{Dash, 0, 3000}, {Left, 1500, 1700}, {Right, 1790, 1990}}));
    CHECK(strayed->tally().maxCombo == 5);
    CHECK(strayed->tally().missed == 0);
    const auto lost = std::ranges::count_if(strayed->judgements(), [](const Judgement& judgement) {
        return judgement.kind == Judgement::Kind::LostExtra && judgement.time < songTime(2000);
    });
    CHECK(lost >= 5);
    CHECK(*strayed->tally().accuracy == Approx(1 - lost / 19.0));

    const auto broken = played(*map, inputsOf({{Left, 1300, 1500}, {Right, 1500, 1700}}));
    CHECK(broken->tally().missed == 1);
    CHECK(broken->tally().combo == 3);
}

TEST_CASE("Grades follow accuracy") {
    const auto [least, grade, below] = GENERATE(table<double, std::string, std::string>(
        {{1, "SS", "S"}, {0.98, "S", "A"}, {0.94, "A", "B"}, {0.9, "B", "C"}, {0.85, "C", "D"}}));
    CHECK(gradeFor(least) == grade);
    CHECK(gradeFor(least - 0.0001) == below);
}

TEST_CASE("The score is lazer's") {
    const auto scoreOf = [](const Map& map, std::string mods, Seconds until = endOfPlay) {
        return played(map, {}, {.mods = std::move(mods)}, until)->tally().score;
    };
    const auto four = mapWith(fruitRow(4, 256));
    // The combo's factors are 0.5, 0.5, log4(3) and 1.
    CHECK(scoreOf(*four, "", songTime(1000)) == 179'052);
    CHECK(scoreOf(*mapWith(fruitLines({{1000, 256}, {2000, 256}, {3000, 0}, {4000, 256}})), "") == 537'157);
    CHECK(scoreOf(*four, "") == 1'000'000);
    CHECK(scoreOf(*four, "HR") == 1'120'000);
    CHECK(scoreOf(*four, "HR,DT") == 1'232'000);
    CHECK(scoreOf(*four, "EZ,HT") == 150'000);
    CHECK(scoreOf(*four, "HD,MR") == 1'000'000);
    CHECK(comboPointsFor(FallingType::Droplet, 16) == Approx(200));
    CHECK(comboPointsFor(FallingType::Fruit, 900) == Approx(300 * 3.8219281));

    // Tiny droplets have 400000 * 14 / 16. The head has 150 of 437.74 points, and one tiny droplet follows.
    CHECK(scoreOf(*mapWith(stillStream), "", songTime(1070)) == 222'733 + 25'000);

    const auto shower = autoplayed(*mapWith(fruitRow(1, 256) + "256,192,3000,12,0,4000\n"));
    const auto bananas = std::ranges::count(shower->judgements(), Judgement::Kind::Extra, &Judgement::kind);
    CHECK(bananas > 0);
    CHECK(shower->tally().score == 1'000'000 + 200 * bananas);
}

TEST_CASE("The rehearsal softens the drain until a perfect play is safe") {
    SECTION("At HP 5 it must stay above 0.8") {
        // 0.00025 for 1000 ms is too much until the sixth try. The many fruit before pay for the rest.
        const Calibration found =
            rehearse(*mapWith(fruitRow(100, 256, 1000, 10) + fruitRow(9, 256, 2990, 10)), {});
        CHECK(found.drain == Approx(0.00025 * std::pow(0.96, 6)));
        CHECK(found.healthFactor == 1);
    }
    SECTION("and end at 0.9") {
        // 1 - 0.15 + 0.03, then 1 - 0.141 + 0.0303, 1 - 0.1325 + 0.0306 and 1 - 0.1246 + 0.0309.
        const Calibration found =
            rehearse(*mapWith(fruitRow(100, 256, 1000, 10) + fruitRow(1, 256, 2590)), {});
        CHECK(found.drain == Approx(0.00025 * std::pow(0.94, 3)));
        CHECK(found.healthFactor == Approx(std::pow(1.01, 3)));
    }
    SECTION("and gain 0.02 an object") {
        // 0.03 * 1.01^n - 0.99 * 0.0125 * 0.96^n first reaches that at n = 4.
        const Calibration found = rehearse(*mapWith(fruitRow(100, 256, 1000, 50)), {});
        CHECK(found.drain == Approx(0.00025 * std::pow(0.96, 4)));
        CHECK(found.healthFactor == Approx(std::pow(1.01, 4)));
    }
}

TEST_CASE("Health drains between objects, but not across a break") {
    const auto map = mapWith(fruitRow(2, 256, 1000, 500) + fruitRow(2, 256, 9000, 500), "HPDrainRate:10\n",
                             "2,2000,8000\n");
    const Calibration calibration = rehearse(*map, {});
    const auto healthAt = [&](double time) { return played(*map, {}, {}, songTime(time))->tally().health; };
    const double change = 0.03 * calibration.healthFactor - 500 * calibration.drain;
    CHECK(healthAt(999) == 1);
    CHECK(healthAt(1400) == Approx(1 - 400 * calibration.drain));
    CHECK(healthAt(1500) == Approx(std::min(1.0, 1 + change)));
    CHECK(healthAt(8999) == healthAt(1500));
    CHECK(healthAt(9400) < healthAt(9000));
    CHECK(healthAt(20'000) == healthAt(9500));
}

TEST_CASE("A miss costs health by the map's HP") {
    const auto [rate, mods, cost] = GENERATE(table<int, std::string, double>(
        {{0, "", 0.03}, {5, "", 0.125}, {10, "", 0.2}, {5, "HR", 0.155}, {10, "EZ", 0.125}}));
    const auto map = mapWith(fruitRow(1, 0), fmt::format("HPDrainRate:{}\n", rate));
    CHECK(played(*map, {}, {.mods = mods})->tally().health == Approx(1 - cost));
}

TEST_CASE("A play fails when health is gone") {
    // At one time, so that nothing drains: eight misses at HP 5 cost exactly all.
    const auto row = [](int count, std::string_view difficulty = {}) {
        return mapWith(fruitRow(count, 0, 1000, 0), difficulty);
    };
    CHECK(played(*row(7), {})->outcome() == Outcome::Cleared);
    const auto failed = played(*row(30), {});
    CHECK(failed->outcome() == Outcome::Failed);
    CHECK(failed->tally().missed == 8);
    CHECK(failed->summary().grade == "F");
    CHECK(played(*row(30), {}, {.noFail = true})->outcome() == Outcome::Cleared);

    SECTION("Easy has two more lives") {
        CHECK(played(*row(23, "HPDrainRate:10\n"), {}, {.mods = "EZ"})->outcome() == Outcome::Cleared);
        CHECK(played(*row(24, "HPDrainRate:10\n"), {}, {.mods = "EZ"})->outcome() == Outcome::Failed);
    }
    SECTION("but never on a tiny droplet") {
        // Four misses at HP 10 leave 0.2, which drains away before the stream's tail.
        const auto map =
            mapWith(fruitRow(3, 0, 1000, 0) + "0,0,1000,2,0,L|0:280,1,280\n" + fruitRow(300, 0, 3000, 0),
                    "HPDrainRate:10\nSliderTickRate:0.5\n");
        const auto before = played(*map, {}, {}, songTime(1999));
        CHECK(before->tally().health == 0);
        CHECK(before->outcome() == Outcome::Running);
        CHECK(played(*map, {}, {}, songTime(2001))->outcome() == Outcome::Failed);
    }
}

TEST_CASE("Mods change the catcher, the places and the rate") {
    const auto map = mapWith(fruitLines({{1000, 300}}));
    CHECK(missesOf(*map, {}) == 0);
    CHECK(missesOf(*map, {}, {.mods = "HR"}) == 1);
    CHECK(missesOf(*map, {{Left, 0, 20}}) == 1);
    CHECK(missesOf(*map, {{Left, 0, 20}}, {.mods = "EZ"}) == 0);
    CHECK(missesOf(*map, {{Left, 0, 20}}, {.mods = "MR"}) == 0);
    CHECK(missesOf(*map, {{Left, 0, 9}}, {.mods = "DT"}) == 0);
    CHECK(missesOf(*map, {{Left, 0, 10}}, {.mods = "HT"}) == 1);
    CHECK(must(map->play({.mods = "DT"}))->rate() == 1.5);
    CHECK(must(map->play({.mods = "ht"}))->rate() == 0.75);
    CHECK(listOf(must(parseMods("mr, hd,DT,HR"))) == "HR,HD,DT,MR");
    CHECK_FALSE(map->play({.mods = "HR,EZ"}));
}

TEST_CASE("A play of a part judges that part, and starts under its first fruit") {
    const auto map = mapWith(fruitLines({{1000, 0}, {2000, 500}, {3000, 500}, {4000, 0}}));
    const Conditions part{.start = songTime(2000), .end = songTime(3000)};
    const auto play = played(*map, {}, part, songTime(2999));
    CHECK(play->outcome() == Outcome::Running);
    play->advanceTo(*part.end);
    CHECK(play->outcome() == Outcome::Cleared);
    play->advanceTo(endOfPlay);
    CHECK(play->tally().caught == 2);
    CHECK(play->tally().missed == 0);

    CHECK(played(*map, {}, {.start = {60}})->judgements().empty());
    CHECK(autoplayed(*mapWith(""))->outcome() == Outcome::Cleared);
    CHECK(autoplayed(*mapWith(fruitLines({{1000, 0}, {2'000'000'000, 500}})))->tally().caught == 2);
}

TEST_CASE("Taiko and mania maps are refused") {
    const auto [mode, name] = GENERATE(table<int, std::string>({{1, "taiko"}, {3, "mania"}}));
    std::string text = mapText(steady120, fruitRow(1, 256));
    const auto map = readMap(text.replace(text.find("Mode: 2"), 7, fmt::format("Mode: {}", mode)));
    CHECK_THAT(map->play({}).error(), Catch::Contains(name));
    CHECK(map->autoplay({}).empty());
}

} // namespace tactus::osu
