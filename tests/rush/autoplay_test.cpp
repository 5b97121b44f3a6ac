#include "editor-core/arrows/challenges/layout.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "editor-core/runtime/draws.h"
#include "tests/rush/plays.h"
#include "tests/support/shared_data.h"

namespace tactus::arrows {
namespace {

std::shared_ptr<Level> levelAt(const std::filesystem::path& path, std::uint64_t seed = 0) {
    return levelWith(readFile(path, 1 << 20).value(), seed);
}

/// Arrows that can all be caught, among challenges of every kind that come about `beatsApart`.
std::shared_ptr<Level> tangledLevel(int seed, double beatsApart, bool withFaithful = false) {
    Draws draws(seed, 0);
    const int directions = seed % 3 == 2 ? 8 : 4;
    std::string text = fmt::format("# BPM: {}\n# DIRECTIONS: {}\n", 90 + draws.below(60), directions);
    for (double beat = 2; beat < 240; beat += 0.25 * (1 + draws.below(10))) {
        const auto type = ArrowType(draws.below(4) == 0 ? draws.below(7) : 0);
        text += fmt::format("{},arrow,{},6,{}\n", beat,
                            directionNames[draws.below(directions) * 8 / directions], nameOf(type));
        beat += catchesOf(type).last().count;
    }
    for (double beat = 4; beat < 220; beat += 0.25 * draws.below(int(8 * beatsApart))) {
        const Challenge& challenge = challenges()[draws.below(32)];
        if (withFaithful || !challenge.isFaithful)
            text += fmt::format("{},obstacle,0,0,{}\n", beat, challenge.name);
    }
    return levelWith(text + "250,pattern,hard,4,7\n", seed);
}

void requireFlawless(const Rush& play) {
    for (const Judgement& judgement : play.judgements()) {
        CAPTURE(judgement.time.value, play.chart().document().line(judgement.line).text());
        REQUIRE_FALSE(judgement.isMishap());
    }
    REQUIRE(play.outcome() == Play::Outcome::Cleared);
}

std::string errorsOf(const Level& level) {
    std::string all;
    for (const Problem& problem : level.check({})) {
        if (problem.severity == Severity::Error)
            all += fmt::format("{} {};", level.document().lineNumber(problem.line), problem.rule);
    }
    return all;
}

TEST_CASE("Autoplay is flawless on the demo and on every shared level, for 20 seeds") {
    std::vector<std::filesystem::path> paths{TACTUS_SOURCE_DIR "/resources/demo/level.txt"};
    if (const auto folder = sharedData("levels")) {
        for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
            if (entry.path().extension() == ".txt") paths.push_back(entry.path());
        }
    }
    for (const auto& path : paths) {
        for (int seed = 0; seed < 20; ++seed) {
            CAPTURE(path, seed);
            const auto level = levelAt(path, seed);
            const Rush play = autoplayed(level);
            requireFlawless(play);
            REQUIRE(play.tally().caught >= int(level->countOf(EventKind::Arrow)));
            REQUIRE(errorsOf(*level).empty());
        }
    }
}

TEST_CASE("Of two crossed beams that leave no way out, one is moved") {
    const std::string beams = "49,obstacle,0,0,verticalbeam\n49.5,obstacle,0,0,horizontalbeam\n";
    const auto level = levelWith(beams);
    const auto layout = layoutOf(*level, boutFrom(*level, {}).value());
    CHECK(layout->fates[0].kept == 1);
    CHECK(layout->fates[1].moved == 1);
    requireFlawless(autoplayed(level));

    const auto unmoved = levelWith(beams, 0, "verticalbeam.faithful = true\nhorizontalbeam.faithful = true");
    CHECK(autoplayed(unmoved).tally().damage == 1);
    CHECK_THAT(errorsOf(*unmoved), Catch::EndsWith(" unavoidable-hazard;"));
}

TEST_CASE("LevelA1 keeps all three of its challenges, among arrows and across one another") {
    const auto path = sharedData("levels/LevelA1.txt");
    if (!path) return;
    for (int seed = 0; seed < 20; ++seed) {
        const auto level = levelAt(*path, seed);
        const Rush idle = played(level, {}, endOfPlay, {.noFail = true});
        for (const TimedLine& line : level->blocks()) {
            CAPTURE(seed, line.time);
            CHECK_THAT(*level->fieldsOf(Selection({line.id})).back().value, Catch::EndsWith(" 0 dropped"));
        }
        CHECK(std::ranges::count(idle.judgements(), Judgement::Kind::Damage, &Judgement::kind) >= 2);
    }
}

TEST_CASE("A hazard that the arrows leave no time for is dropped, and the inspector says so") {
    std::string events = "4,obstacle,0,0,horizontalbeam\n";
    for (int i = 0; i < 32; ++i)
        events += fmt::format("{},arrow,{},6,normalarrow\n", 4 + i / 4.0, i % 2 == 0 ? "left" : "right");
    const auto level = levelWith(events);
    requireFlawless(autoplayed(level));
    const std::vector<Field> fields = level->fieldsOf(Selection({level->blocks().front().id}));
    CHECK(fields.back().value == "0 as drawn, 0 moved, 1 dropped");
    CHECK_THAT(*std::ranges::find(fields, "plays", &Field::key)->value, Catch::StartsWith("Approximated"));
}

TEST_CASE("Autoplay is flawless however challenges overlap, and wherever it starts") {
    const int seed = GENERATE(range(0, 12));
    const double beatsApart = GENERATE(1, 6, 24);
    CAPTURE(seed, beatsApart);
    const auto level = tangledLevel(seed, beatsApart);
    requireFlawless(autoplayed(level));
    CHECK(played(level, {}, endOfPlay, {.noFail = true}).tally().damage > 0);
    for (int i = 0; i < 12; ++i) {
        const Conditions part{.start = {3 + i * 7.37}, .end = Seconds{13 + i * 7.37}};
        CAPTURE(part.start.value);
        const std::vector<Input> inputs = level->autoplay(part);
        CHECK((inputs.empty() || inputs.front().time >= part.start - Seconds{1} - instant));
        requireFlawless(autoplayed(level, part));
    }
}

TEST_CASE("A play that starts as a beam fires is not hurt by it") {
    const auto level = levelWith("4,obstacle,0,0,horizontalbeam");
    CHECK(played(level, {}, endOfPlay, {.start = {3.75}}).tally().damage == 0);
    CHECK(played(level, {}, endOfPlay, {.start = {3}}).tally().damage == 1);
}

TEST_CASE("Check names the line of whatever autoplay misses") {
    const auto [events, errors] = GENERATE(table<std::string, std::string>({
        {"8,arrow,up,6,normalarrow\n8,arrow,down,6,normalarrow", "5 two-directions;"},
        // From the edge of one side to the edge of the opposite one takes 36.6 ms.
        {"8,arrow,up,6,normalarrow\n8.072,arrow,down,6,normalarrow", "5 too-fast;"},
        {"8,arrow,up,6,normalarrow\n8.074,arrow,down,6,normalarrow", ""},
        {"8,arrow,up,6,normalarrow\n8.01,arrow,left,6,normalarrow", ""},
        {"8,arrow,up,6,inversearrow\n8,arrow,right,6,inversearrow\n8,arrow,left,6,inversearrow", ""},
        {"8,arrow,up,6,inversearrow\n8,arrow,right,6,inversearrow\n8,arrow,left,6,inversearrow\n8,arrow,down,"
         "6,inversearrow",
         "4 two-directions;"},
    }));
    CAPTURE(events);
    const auto level = levelWith(events);
    CHECK(errorsOf(*level) == errors);
    CHECK(autoplayed(level).tally().missed == (errors.empty() ? 0 : 1));
}

TEST_CASE("Check names a challenge of the game's own that the arrows make impossible") {
    // Each arrow forces a change of lane, and there is no time for another.
    std::string events = "4,obstacle,0,0,simplelanedodger\n";
    for (int i = 0; i < 300; ++i)
        events += fmt::format("{},arrow,{},6,normalarrow\n", 4 + i / 8.0, i % 2 == 0 ? "left" : "up");
    const auto level = levelWith(events);
    const Rush play = autoplayed(level);
    CHECK(play.tally().missed == 0);
    CHECK(play.tally().damage > 0);
    CHECK(errorsOf(*level) == "4 unavoidable-hazard;");
}

TEST_CASE("Check finds errors exactly where autoplay has mishaps") {
    const auto level = tangledLevel(GENERATE(range(20, 32)), 3, true);
    CHECK(errorsOf(*level).empty() == (autoplayed(level).tally().damage == 0));
}

TEST_CASE("Thousands of chained challenges are laid out a few at a time") {
    std::string events;
    for (int i = 0; i < 5000; ++i)
        events += fmt::format("{},obstacle,0,0,{}\n", i / 4.0, challenges()[i % 15].name);
    const auto level = levelWith(events);
    const Bout bout = boutFrom(*level, {300}).value();
    CHECK(bout.span == TimeSpan{{296}, {304}});
    CHECK(boutFrom(*level, {296})->span == bout.span);
    requireFlawless(autoplayed(level, {.start = {290}, .end = Seconds{330}}));
}

TEST_CASE("An edit elsewhere keeps a layout, and an arrow within it makes a new one") {
    const auto layoutWith = [](const std::string& more) {
        const auto level = levelWith("4,obstacle,0,0,wallhole\n" + more);
        return layoutOf(*level, boutFrom(*level, {}).value());
    };
    CHECK(layoutWith("") == layoutWith("60,arrow,up,6,normalarrow\n70,obstacle,0,0,arcaxe"));
    CHECK(layoutWith("") != layoutWith("10,arrow,up,6,normalarrow"));
}

TEST_CASE("One replay gives the same result at any frame rate, and with stalls") {
    const auto level = tangledLevel(GENERATE(0, 1, 2), 12, true);
    Draws draws(7, 0);
    std::vector<Input> inputs = level->autoplay({});
    std::erase_if(inputs, [&](const Input&) { return draws.below(12) == 0; });
    const auto replayed = [&](const std::function<double()>& frame) {
        Rush play(level, {.noFail = true});
        std::span<const Input> rest = inputs;
        for (Seconds time; play.outcome() == Play::Outcome::Running; time.value += frame())
            rest = playUpTo(play, rest, time);
        return std::pair(play.tally(), std::vector(play.judgements().begin(), play.judgements().end()));
    };
    const auto atOnce = replayed([] { return 1000; });
    REQUIRE(atOnce.first.missed > 0);
    REQUIRE(std::ranges::count(atOnce.second, Judgement::Kind::Damage, &Judgement::kind) > 0);
    for (const double rate : {30, 60, 240}) CHECK(replayed([&] { return 1 / rate; }) == atOnce);
    CHECK(replayed([&] { return draws.between(0, draws.below(20) == 0 ? 2 : 0.02); }) == atOnce);
}

TEST_CASE("Scrubbing shows what playing does") {
    const int seed = GENERATE(range(0, 6));
    const auto level =
        seed == 0 ? levelAt(TACTUS_SOURCE_DIR "/resources/demo/level.txt") : tangledLevel(seed, seed * seed);
    const std::vector<Input> inputs = level->autoplay({});
    std::span<const Input> rest = inputs;
    Rush play(level, {});
    std::vector<Scene> scenes;
    for (Seconds time; play.outcome() == Play::Outcome::Running; time.value += 0.31) {
        rest = playUpTo(play, rest, time);
        scenes.push_back(play.scene());
    }
    // Forwards, where it plays on, and then backwards.
    const std::vector<Scene> forwards = scenes;
    scenes.insert(scenes.end(), forwards.rbegin(), forwards.rend());
    Scrubber scrubber(*level);
    for (const Scene& seen : scenes) {
        CAPTURE(seed, seen.time.value);
        const Scene scrubbed = scrubber.sceneAt(seen.time);
        REQUIRE(std::remainder(scrubbed.paddleAngle - seen.paddleAngle, 360) == Approx(0).margin(1e-6));
        REQUIRE(scrubbed.player == seen.player);
        REQUIRE(scrubbed.steering == seen.steering);
        REQUIRE(scrubbed.arrows == seen.arrows);
        REQUIRE(scrubbed.warnings == seen.warnings);
        REQUIRE(scrubbed.hazards == seen.hazards);
        REQUIRE(scrubbed.shots == seen.shots);
        REQUIRE(scrubbed.effects == seen.effects);
    }
}

} // namespace
} // namespace tactus::arrows
