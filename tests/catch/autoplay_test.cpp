#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "tests/catch/generated_map.h"
#include "tests/catch/plays.h"
#include "tests/support/shared_data.h"

namespace tactus::osu {
namespace {

/// Fruit, streams and showers that overlap, coincide and crowd each other.
std::unique_ptr<Map> wildMap(std::mt19937& random) {
    constexpr std::array gaps{0, 0, 1, 5, 17, 30, 60, 60, 90, 125, 125, 180, 250, 400, 900};
    const std::size_t firstGap = random() % 7;
    std::string objects;
    int time = 0;
    for (int i = 0; i < 60; ++i) {
        time += gaps[firstGap + random() % (gaps.size() - firstGap)];
        const auto x = random() % 513;
        const auto other = random() % 513;
        const auto kind = random() % 20;
        if (kind == 0)
            objects += fmt::format("256,192,{},12,0,{}\n", time, time + other);
        else if (kind < 4)
            objects += fmt::format("{},0,{},2,0,L|{}:90,{},{}\n", x, time, other, kind, 20 + other / 3);
        else
            objects += fruitLines({{time, int(x)}});
    }
    const auto size = random() % 11;
    return mapWith(objects, fmt::format("CircleSize:{}\nSliderMultiplier:{}\n", size, 1 + random() % 3));
}

/// The misses of autoplay are the very objects that the proof names.
void checkProofAgainstPlay(const Map& map, const std::string& mods) {
    std::vector<Judgement> named;
    for (const auto& [drop, shortfall] : uncatchableIn(map, must(parseMods(mods))))
        named.push_back({songTime(drop.time), Judgement::Kind::Miss, drop.owner});
    const auto play = autoplayed(map, {.mods = mods, .noFail = true});
    std::vector<Judgement> missed;
    std::ranges::copy_if(play->judgements(), std::back_inserter(missed), &Judgement::isMishap);
    CHECK(missed == named);
    CHECK(play->tally().caught + play->tally().missed == int(map.objects().counts().combo()));
}

int dashesIn(const Inputs& inputs) {
    return int(std::ranges::count(inputs, Button::Dash, &Input::button)) / 2;
}

} // namespace

TEST_CASE("Autoplay catches every fruit and droplet of the numbered maps") {
    const auto folder = sharedData("osu/catch");
    if (!folder) return;
    int maps = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
        const std::filesystem::path& path = entry.path();
        if (path.extension() != ".osu" || std::isdigit(path.filename().string()[0]) == 0) continue;
        ++maps;
        const auto map = readMap(must(readFile(path, 1 << 20)));
        for (const std::string mods : {"", "HR", "EZ", "MR"}) {
            INFO(path << " " << mods);
            const auto play = autoplayed(*map, {.mods = mods});
            CHECK(play->outcome() == Play::Outcome::Cleared);
            CHECK(play->tally().maxCombo == int(map->objects().counts().combo()));
            CHECK(uncatchableIn(*map, must(parseMods(mods))).empty());
        }
    }
    CHECK(maps > 0);
}

TEST_CASE("Proof and play agree on random maps") {
    int impossible = 0;
    constexpr int maps = 1500;
    for (int seed = 0; seed < maps; ++seed) {
        std::mt19937 random(seed);
        const auto map = wildMap(random);
        INFO("seed " << seed);
        for (const std::string mods : {"", "HR", "EZ,MR"}) checkProofAgainstPlay(*map, mods);
        if (!uncatchableIn(*map).empty()) ++impossible;
    }
    CHECK(impossible > maps / 10);
    CHECK(impossible < maps * 9 / 10);
}

TEST_CASE("No player gets outside the proof's places") {
    // Players press random keys from drop to drop, and those that miss are out.
    int reached = 0;
    for (int seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const auto map = wildMap(random);
        const std::vector<Drop> drops = dropsIn(*map, wholeMap, {});
        const Corridor corridor(drops, map->playfield(), 256);
        auto gate = corridor.gates().begin() + 1;
        std::vector<Catcher> players(40, Catcher(map->playfield(), 256));
        double time = corridor.gates().front().time;
        for (auto drop = drops.begin(); drop != drops.end() && !players.empty(); time = (drop++)->time) {
            std::vector<Catcher> survivors;
            for (int attempt = 0; attempt < 200 && survivors.size() < 40; ++attempt) {
                Catcher player = players[random() % players.size()];
                player.steer(time, random() % 2 == 0 ? 1 : -1, true);
                player.steer(std::lerp(time, drop->time, std::min(1.0, random() % 150 / 100.0)), 0, false);
                if (player.meet(*drop) || !givesCombo(drop->type)) survivors.push_back(std::move(player));
            }
            players = std::move(survivors);
            if (gate == corridor.gates().end() || gate->drop != &*drop) continue;
            const bool isInside = std::ranges::all_of(players, [&](const Catcher& player) {
                const double x = player.at(drop->time).x;
                return std::abs(gate->places.nearest(x) - x) < 0.01;
            });
            INFO("seed " << seed << " at " << drop->time);
            REQUIRE(isInside);
            REQUIRE((players.empty() || gate->isTaken || !givesCombo(drop->type)));
            ++gate;
            ++reached;
        }
    }
    CHECK(reached > 2000);
}

TEST_CASE("An impossible map is named by check, and autoplay misses just that") {
    // The catch width is 97.356, so the first pair fits and the others do not.
    const auto map = mapWith(fruitLines(
        {{1000, 100}, {1000, 197}, {3000, 100}, {3000, 198}, {5000, 256}, {7000, 0}, {7000, 500}}));
    std::vector<Problem> problems = map->check({});
    std::erase_if(problems, [](const Problem& problem) { return problem.rule != "uncatchable"; });
    REQUIRE(problems.size() == 2);
    CHECK(map->textOf(problems[0].line).starts_with("198,192,3000"));
    CHECK(problems[0].severity == Severity::Error);
    CHECK_THAT(problems[0].message, Catch::Contains("3000 ms") && Catch::Contains("1 px short"));
    CHECK(map->textOf(problems[1].line).starts_with("500,192,7000"));
    CHECK(autoplayed(*map)->tally().missed == 2);
    checkProofAgainstPlay(*map, "");
}

TEST_CASE("A banana that cuts a hyperdash short makes its target uncatchable") {
    const std::string jump = fruitLines({{1000, 0}, {1100, 500}});
    CHECK(uncatchableIn(*mapWith(jump)).empty());
    CHECK(uncatchableIn(*mapWith(jump + "256,192,1020,12,0,1090\n")).size() == 1);
}

TEST_CASE("Autoplay walks where that is enough") {
    CHECK(dashesIn(mapWith(fruitLines({{1000, 100}, {1400, 300}, {1800, 50}}))->autoplay({})) == 0);
    CHECK(dashesIn(mapWith(fruitLines({{1000, 100}, {1200, 320}, {2800, 50}}))->autoplay({})) == 1);
}

TEST_CASE("The route keeps the best margins") {
    SECTION("With time in hand it catches in the middle") {
        const Autoplay route = autoplayOf(*mapWith(fruitLines({{1000, 30}, {3000, 512}})), wholeMap, {});
        CHECK(route.catcher.at(1000).x == Approx(30));
        CHECK(route.catcher.at(3000).x == Approx(512));
        CHECK(route.tightSpots.empty());
    }
    SECTION("An edge dash shares what it has to spare between its ends") {
        // 200 ms and a catch width of 25.62 for 210 px; it is a hyperdash from 212.
        const auto map = mapWith(fruitLines({{1000, 100}, {1200, 310}}), "CircleSize:10\n");
        const Autoplay route = autoplayOf(*map, wholeMap, {});
        CHECK(route.tightSpots.size() == 2);
        CHECK(route.catcher.marginFor(1000, 100) == Approx(7.81).margin(0.01));
        CHECK(route.catcher.marginFor(1200, 310) == Approx(7.81).margin(0.01));
    }
    SECTION("Beside a hyperdash the fruit after its target gets all that is spare") {
        // The boost lands a frame early, so 200 ms and 16.67 px are left for 250 px.
        const auto map = mapWith(fruitLines({{1000, 0}, {1100, 200}, {1300, 450}}));
        const std::vector<TightSpot> spots = autoplayOf(*map, wholeMap, {}).tightSpots;
        REQUIRE_FALSE(spots.empty());
        CHECK(spots.back().time == 1300);
        CHECK(spots.back().margin == Approx(48.678 - (250 - 216.667)).margin(0.3));
    }
    SECTION("Tight spots are listed with their margins") {
        const auto map = mapWith(fruitLines({{1000, 100}, {1000, 190}, {3000, 0}, {3000, 100}}));
        const std::vector<TightSpot> spots = autoplayOf(*map, wholeMap, {}).tightSpots;
        REQUIRE(spots.size() == 3);
        CHECK(spots[0].margin == Approx(3.678).margin(0.01));
        CHECK(spots[1].margin == Approx(3.678).margin(0.01));
        CHECK(spots[2].margin == Approx(-2.644).margin(0.01));
    }
}

TEST_CASE("Autoplay takes tiny droplets and bananas, but never for a fruit") {
    const auto map = mapWith("50,0,1000,2,0,B|500:50|0:100|400:150,1,560\n256,192,4000,12,0,6000\n" +
                             fruitLines({{6010, 0}}));
    const auto play = autoplayed(*map);
    CHECK(play->tally().accuracy == 1);
    CHECK(play->tally().score >= 1'000'000 + 200 * 10);
}

TEST_CASE("Autoplay of a part keeps to it, from at most a second before") {
    const auto map = readMap(generatedMap(400, 4));
    const Conditions part{.start = {GENERATE(1.02, 10.0, 33.3, 50.02)}, .end = Seconds{60}, .mods = "HR"};
    const Inputs inputs = map->autoplay(part);
    CHECK(std::ranges::is_sorted(inputs, {}, &Input::time));
    CHECK(inputs.front().time >= part.start - Seconds{1});
    const auto play = played(*map, inputs, part);
    CHECK(play->tally().caught > 40);
    CHECK(play->tally().missed == 0);
}

TEST_CASE("A replay gives the same result at any frame rate, and with stalls") {
    const auto map = readMap(generatedMap(300, 4));
    const Conditions conditions{.mods = GENERATE("", "HR,DT"), .noFail = true};
    std::mt19937 random(5);
    Inputs inputs = map->autoplay(conditions);
    for (Input& input : inputs) input.time.value += random() % 100 / 10'000.0;
    std::ranges::stable_sort(inputs, {}, &Input::time);
    const auto whole = played(*map, inputs, conditions);
    REQUIRE(whole->tally().caught > 50);
    REQUIRE(whole->tally().missed > 5);

    for (const int frameRate : {30, 60, 240, 0}) {
        const auto play = must(map->play(conditions));
        std::span<const Input> rest = inputs;
        for (Seconds time{-2}; play->outcome() == Play::Outcome::Running;) {
            time.value += frameRate > 0 ? 1.0 / frameRate : random() % 20 == 0 ? 6 : random() % 90 / 1000.0;
            rest = playUpTo(*play, rest, time);
            if (random() % 200 == 0) CHECK(play->tally() == played(*map, inputs, conditions, time)->tally());
        }
        CHECK(play->tally() == whole->tally());
        CHECK(std::ranges::equal(play->judgements(), whole->judgements()));
        CHECK(std::ranges::equal(catcherOf(*play).stridesIn(0, endOfTime),
                                 catcherOf(*whole).stridesIn(0, endOfTime)));
    }
}

TEST_CASE("The preview's catcher, scrubbed to any time, is the one that playing gives") {
    std::mt19937 random(GENERATE(range(0, 20)));
    const auto map = wildMap(random);
    const Catcher scrubbed = autoplayOf(*map, wholeMap, {}).catcher;
    const Inputs inputs = map->autoplay({});
    for (int i = 0; i < 30; ++i) {
        const double time = random() % 90'000 / 10.0 + 0.05;
        CHECK(catcherOf(*played(*map, inputs, {.noFail = true}, songTime(time))).at(time) ==
              scrubbed.at(time));
    }
}

} // namespace tactus::osu
