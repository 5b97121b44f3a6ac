#include "editor-core/arrows/taste/breaches.h"
#include "editor-core/arrows/taste/preset_shelf.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "tests/support/levels.h"
#include "tests/support/patterns.h"
#include "tests/support/shared_data.h"

namespace tactus::arrows {
namespace {

using enum Limit;

Preset presetWith(Limit limit, double value) {
    Preset preset{.name = "Mine"};
    REQUIRE(preset.set(limit, value));
    return preset;
}

std::vector<Problem> breachesOf(const Level& level, const Preset& preset) {
    std::vector<Problem> problems;
    checkTaste(level, preset, problems);
    return problems;
}

std::string arrowLine(double beat, std::string_view side, double speed = 6,
                      std::string_view type = "normal") {
    return fmt::format("{},arrow,{},{},{}arrow\n", beat, side, speed, type);
}

const std::string beamAt4 = "4,obstacle,0,0,horizontalbeam\n";

TEST_CASE("Each soft rule trips just past its limit, and says by how much") {
    const auto [events, limit, inside, past, words] =
        GENERATE(table<std::string, Limit, double, double, std::string>({
            {arrowLine(4, "up") + arrowLine(4.5, "up"), GapSameSide, 250, 251,
             "The repeat from up for the arrow at beat 4.5 gets 250 ms: 1 ms less than the 251 ms of preset "
             "\"Mine\""},
            {arrowLine(4, "up") + arrowLine(4.5, "up-left"), Gap45, 250, 251, "45° turn from up to up-left"},
            {arrowLine(4, "left") + arrowLine(4.5, "up"), Gap90, 250, 251, "90° turn from left to up"},
            {arrowLine(4, "up") + arrowLine(4.5, "down-left"), Gap135, 250, 251, "135°"},
            {arrowLine(4, "up") + arrowLine(4.5, "down"), Gap180, 250, 251, "180°"},
            {arrowLine(4, "up", 6, "fastdurable") + arrowLine(5.75, "down"), Gap180, 125, 126,
             "the return at beat 6"},
            {arrowLine(4, "up", 6, "delayed") + arrowLine(6.25, "down"), Gap180, 125, 126, "gets 125 ms"},
            {arrowLine(4, "up") + arrowLine(5, "up") + arrowLine(9, "up"), LongestRun, 3, 2,
             "3 catches in a row come from up, from beat 4 to 9: 1 more than the 2"},
            {arrowLine(3, "up") + beamAt4, RestBefore, 500, 501, "is 500 ms: 1 ms less"},
            {arrowLine(4, "up") + beamAt4, RestBefore, 0, 1, "is 0 ms"},
            {beamAt4 + arrowLine(11, "up"), RestAfter, 500, 501, "is about 500 ms: 1 ms less"},
            // They appear at 2 s and at 3.5 s.
            {arrowLine(10, "up", 3) + arrowLine(9, "up", 9), OvertakeSameSide, 1500, 1499,
             "head start of 1500 ms: 1 ms more"},
            {arrowLine(10, "up", 3) + arrowLine(9, "left", 9), OvertakeOtherSide, 1500, 0, "allows none"},
        }));
    CAPTURE(events);
    const auto level = levelFrom(levelHead + events);
    CHECK(breachesOf(*level, presetWith(limit, inside)).empty());
    const std::vector<Problem> found = breachesOf(*level, presetWith(limit, past));
    REQUIRE(found.size() == 1);
    CHECK(found[0].severity == Severity::Warning);
    CHECK_THAT(found[0].message, Catch::Contains(words));
}

TEST_CASE("Soft rules pass over what they are not about") {
    const auto [events, limit, value] = GENERATE(table<std::string, Limit, double>({
        {arrowLine(4, "up") + arrowLine(4.25, "down"), Gap90, 1000},
        {arrowLine(4, "up") + arrowLine(4.25, "down", 6, "inverse"), Gap180, 1000},
        {arrowLine(4, "up") + arrowLine(4, "up"), GapSameSide, 1000},
        {arrowLine(4, "up") + arrowLine(4, "up"), LongestRun, 1},
        {arrowLine(4, "up") + arrowLine(8.25, "up"), LongestRun, 1},
        {arrowLine(4, "up") + arrowLine(4.5, "left") + arrowLine(5, "up"), LongestRun, 1},
        {"4,obstacle,0,0,bouncebomb\n" + arrowLine(40, "up"), RestAfter, 100'000},
        {arrowLine(10, "up", 3) + arrowLine(9, "left", 9), OvertakeSameSide, 0},
        {arrowLine(10, "up", 3) + arrowLine(9, "up", 9), OvertakeOtherSide, 0},
        {arrowLine(10, "up", 6) + arrowLine(9, "up", 9), OvertakeSameSide, 0},
        {arrowLine(8, "up", 6, "delayed") + arrowLine(9, "up"), OvertakeSameSide, 0},
        {beamAt4 + "9,obstacle,0,0,verticalbeam\n" + arrowLine(10, "up"), RestAfter, 500},
        {"4,pattern,hard,4,6\n", Gap90, 100'000},
    }));
    CAPTURE(events);
    CHECK(breachesOf(*levelFrom(levelHead + events), presetWith(limit, value)).empty());
}

TEST_CASE("The game's own patterns are held to the preset, once a block") {
    const Scratch folder;
    writeProject(folder, {patternOf("Spin", {PatternType::Easy, 2}, "URDL")});
    const OpenFile file =
        openChart(folder.write("Game/Assets/a.txt", levelHead + "4,pattern,easy,2,6\n")).value();
    const auto found = breachesOf(dynamic_cast<const Level&>(*file.chart), presetWith(Gap90, 300));
    REQUIRE(found.size() == 1);
    CHECK_THAT(found[0].message, Catch::Contains("beat 4.5 (pattern \"Spin\")"));
}

TEST_CASE("Limits in beats follow the tempo") {
    Preset preset = presetWith(Gap180, 250);
    preset.countIn(true, {0.5});
    CHECK(preset[Gap180] == 0.5);
    CHECK(
        breachesOf(*levelFrom("# BPM: 300\n" + arrowLine(4, "up") + arrowLine(4.5, "down")), preset).empty());
    CHECK_THAT(breachesOf(*levelFrom("# BPM: 30\n" + arrowLine(4, "up") + arrowLine(4.25, "down")), preset)
                   .at(0)
                   .message,
               Catch::Contains("0.25 beats less than the 0.5 beats"));
}

TEST_CASE("The standard preset passes the demo, and has little against the real levels") {
    const auto count = [](const std::filesystem::path& path) {
        return breachesOf(dynamic_cast<const Level&>(*openChart(path).value().chart),
                          builtInPresets().front())
            .size();
    };
    CHECK(count(TACTUS_SOURCE_DIR "/resources/demo/level.txt") == 0);
    const auto folder = sharedData("levels");
    if (!folder) return;
    for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
        if (entry.path().extension() == ".txt") CHECK(count(entry.path()) <= 4);
    }
}

TEST_CASE("A preset reads back from its file, and a bad one is refused with its line") {
    const Scratch folder;
    for (const Preset& preset : builtInPresets())
        CHECK(readPreset(folder.write(preset.name + ".toml", presetText(preset))).value() == preset);
    CHECK(readPreset(
              folder.write("Mine.TOML", "\xEF\xBB\xBFVersion = 1\r\n\r\nUnit = \"MS\"\r\nGAP_90 = 80.5\r\n"))
              .value() == presetWith(Gap90, 80.5));

    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {"gap_90 = 5", "a.toml:1: It is no preset"},
        {"\nversion = 2\nswing = 1", "a.toml:2: This Tactus reads only"},
        {"version = 1\ngap_91 = 5", "a.toml:2: \"gap_91\" is no rule"},
        {"version = 1\ngap_90 = \"5\"", "a.toml:2: gap_90 must be a number"},
        {"version = 1\ngap_90 = nan", "a.toml:2: A limit must lie"},
        {"version = 1\ngap_90 = -1", "a.toml:2: A limit must lie"},
        {"version = 1\nlongest_run = 2.5", "a.toml:2: A run is a whole"},
        {"version = 1\nunit = 3", "a.toml:2: The unit"},
        {"version = 1\n\ngap_90 = 1,5", "a.toml:3:"},
    }));
    CHECK_THAT(readPreset(folder.write("a.toml", text)).error(), Catch::Contains(words));
}

TEST_CASE("A level gets the preset that it names, or else the usual one") {
    const Scratch folder;
    const auto shelf = [&] { return PresetShelf(folder.path("presets")); };
    const auto nameFor = [&](const std::string& head) {
        return shelf().presetFor(*levelFrom(head + levelHead)).name;
    };
    CHECK(nameFor("") == "Standard");
    CHECK(nameFor("#preset : gentle,,,,\r\n") == "Gentle");
    CHECK(shelf().add(presetWith(Gap90, 1)).value() == "Mine");
    REQUIRE(shelf().makeUsual("Mine"));
    REQUIRE(shelf().rename("Mine", "Boss"));
    CHECK(nameFor("") == "Boss");
    CHECK(nameFor("# PRESET: Lost\n") == "Boss");
    CHECK(levelFrom("# PRESET: Lost\n" + levelHead)
              ->check({.presets = std::make_shared<PresetShelf>(shelf())})
              .at(0)
              .rule == "unknown-preset");

    SECTION("and no preset is written over another, even one that cannot be read") {
        folder.write("presets/mine.toml", "oops");
        CHECK(shelf().troubles().size() == 1);
        CHECK(shelf().add(presetWith(Gap90, 1)).value() == "Mine 2");
        for (const char* name : {"Mine", "mine 2", "Gentle", "../up", ""})
            CHECK_FALSE(shelf().rename("Boss", name));
    }
}

TEST_CASE("A fix mends its problem, and nothing else") {
    const std::string arrow = arrowLine(4, "up");
    const auto [before, after] = GENERATE_COPY(table<std::string, std::string>({
        {levelHead + "4;arrow;up;6;normalarrow\n", levelHead + arrow},
        {levelHead + "4,obstacle,horizontalbeam\n", levelHead + beamAt4},
        {levelHead + "4,arrow\n", levelHead + "# Unread: 4,arrow\n"},
        {levelHead + "4,arrow,up,6,NormalArow\n", levelHead + arrow},
        {levelHead + "4,arrow,pu,6,normalarrow\n", levelHead + arrow},
        {levelHead + "4,obstacle,0,0,horizontal beam\n", levelHead + beamAt4},
        {levelHead + "4,pattern,eazy,4,6\n", levelHead + "4,pattern,easy,4,6\n"},
        {levelHead + arrowLine(4, "up", 0), levelHead + arrow},
        {levelHead + arrow + arrow, levelHead + arrow},
        {levelHead + arrowLine(4, "up-left"), "# BPM: 120\n# DIRECTIONS: 8\n\n" + arrowLine(4, "up-left")},
        {arrow + "# BPM: 120\n", "# BPM: 120\n" + arrow},
        {"# BPM: 120\n# OFFSET: 0.5\n" + arrow,
         "# BPM: 120\n# OFFSET: 0\n# GRID START: 0.5\n" + arrowLine(5, "up")},
    }));
    CAPTURE(before);
    const auto level = levelFrom(before);
    const Problem problem = level->check({}).at(0);
    REQUIRE(problem.fix);
    level->apply(problem.fix->make(*level).value().patch);
    CHECK(level->document().toBytes() == after);
    CHECK(std::ranges::count(level->check({}), problem.rule, &Problem::rule) == 0);
}

TEST_CASE("No fix guesses, or acts on a line that has changed") {
    CHECK_FALSE(levelFrom(levelHead + arrowLine(4, "north"))->check({}).at(0).fix);
    const auto level = levelFrom(levelHead + arrowLine(4, "up") + arrowLine(4, "up"));
    const Problem duplicate = level->check({}).at(0);
    level->apply(level->remove({level->events().front().id}).patch);
    CHECK_FALSE(duplicate.fix->make(*level));
}

} // namespace
} // namespace tactus::arrows
