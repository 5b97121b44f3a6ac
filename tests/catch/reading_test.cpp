#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/streams.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "tests/catch/maps.h"
#include "tests/support/shared_data.h"

#include <regex>

namespace tactus::osu {
namespace {

std::vector<std::string_view> rulesBrokenBy(const std::string& text) {
    std::vector<std::string_view> rules;
    for (const Problem& problem : readMap(text)->check({.songLength = Seconds{60}}))
        rules.push_back(problem.rule);
    return rules;
}

std::string withChange(const std::string& text, const char* pattern, const char* replacement) {
    return std::regex_replace(text, std::regex(pattern), replacement);
}

} // namespace

TEST_CASE("Every shared map saves byte for byte, and moving a fruit changes one line") {
    const auto folder = sharedData("osu");
    if (!folder) return;
    int moved = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*folder)) {
        if (entry.path().extension() != ".osu") continue;
        INFO(entry.path());
        const std::string bytes = must(readFile(entry.path(), mostChartBytes));
        MapEditor editor(bytes);
        REQUIRE(editor.text() == bytes);
        const Map before = editor.map();
        const Selection all = editor.all();
        const auto fruit =
            std::ranges::find(all, ObjectKind::Fruit, [&](LineId id) { return before.objects()[id].kind; });
        if (fruit == all.end()) continue;
        editor.perform(moveBy(editor.map(), {*fruit}, {0}, 4, before.objects()[*fruit].x < 256 ? 9 : -9));
        const auto differs = [&](const Line& line) {
            return before.document().line(line.id).bytes() != line.bytes();
        };
        CHECK(std::ranges::count_if(editor.map().document().lines(), differs) == 1);
        CHECK(editor.map().document().size() == before.document().size());
        ++moved;
    }
    CHECK(moved > 30);
}

TEST_CASE("What is no map is refused with the cause") {
    const auto [text, cause] =
        GENERATE(table<std::string, std::string>({{"", "blank"},
                                                  {" \r\n\r\n", "blank"},
                                                  {"osu file format vX\n[General]\n", "version"},
                                                  {"Dear diary\n", "not an osu! map"}}));
    CHECK_THAT(Map::fromBytes(text).error(), Catch::Contains(cause));
}

TEST_CASE("A small file that asks for huge work is refused") {
    std::string zigzag = "0,0,0,2,0,B";
    for (int i = 1; i < 20'000; ++i) zigzag += fmt::format("|{}:{}", i % 2 * 100'000, i);
    std::string showers;
    for (int i = 0; i < 500; ++i) showers += "0,0,0,8,0,10000000\n";
    const std::string objects = GENERATE_COPY(as<std::string>{}, "0,0,0,2,0,L|9:9,9000,131072\n",
                                              "0,0,0,8,0,2000000000\n", zigzag + ",1\n", showers);
    CHECK_THAT(Map::fromBytes(mapText("0,60000\n0,-1000,4,1,0,9,0,0\n", objects)).error(),
               Catch::Contains("past the limits"));
}

TEST_CASE("A shower so late that the game's clock stands still comes to an end") {
    CHECK(allFalling(*readMap(mapText(steady120, "0,0,2100000000,8,0,2100000440\n"))).size() == 1);
}

TEST_CASE("A line that the game drops is kept, and reported with its cause") {
    const auto [line, flaw] =
        GENERATE(table<std::string, Flaw>({{"1,2,3,1", Flaw::MissingField},
                                           {"200000,2,3,1,0", Flaw::Position},
                                           {"1,2,NaN,1,0", Flaw::Time},
                                           {"1,2,3,1.0,0", Flaw::Type},
                                           {"1,2,3,4,0", Flaw::Type},
                                           {"1,2,3,1,0,0", Flaw::Sample},
                                           {"1,2,3,2,0,L|5,1", Flaw::Path},
                                           {"1,2,3,2,0,L|5:5,9001", Flaw::Slides},
                                           {"1,2,3,2,0,L|5:5,1,1e9", Flaw::Length},
                                           {"[TimingPoints]\n5,1E+90", Flaw::BeatLength},
                                           {"[TimingPoints]\n5,NaN,4,1,0,9,1", Flaw::BeatLength},
                                           {"[TimingPoints]\n5,500,-1", Flaw::Meter},
                                           {"[Colours]\nCombo1 : 300,0,0", Flaw::Colour},
                                           {"[General]\nMode: catch", Flaw::Value}}));
    const std::string text = mapText(steady120, line + "\n");
    const std::unique_ptr<Map> map = readMap(text);
    CHECK(map->document().toBytes() == text);
    CHECK(map->objects().order().empty());
    const std::vector<Problem> problems = map->check({});
    REQUIRE(problems.size() == 1);
    CHECK(map->flawOf(problems[0].line) == flaw);
    CHECK(problems[0].severity == Severity::Error);
}

TEST_CASE("A map that was typed by hand or saved from a spreadsheet is named as such, and tidies") {
    const std::string clean =
        mapText("0,333.5,4,1,0,100,1,0\n", "10,192,500,1,0,0:0:0:0:\n50,9,900,2,0,L|300:9,1,140.5\n");
    const std::string text = GENERATE_COPY(
        withChange(clean, "HitObjects", "hitobjects"), withChange(clean, "\\[Timing", "  [Timing"),
        withChange(clean, "CircleSize:4", "circlesize = 4"), withChange(clean, "1\\.4", "1,4"),
        withChange(clean, ",", "\t"), withChange(clean, ",", ", "),
        withChange(withChange(clean, ",", ";"), "(\\d)\\.5", "$1,5"),
        withChange(clean, "(\\]|140.5)\n", "$1,,,\n"),
        withChange(clean, "10,192,500", "\"10\",\"192\",\"500\""));
    INFO(text);
    MapEditor editor(text);
    REQUIRE(editor.map().remedies().size() == 1);
    CHECK(std::ranges::count(editor.map().check({}), Severity::Error, &Problem::severity) > 0);
    editor.perform(editor.map().mend("tidy"));
    CHECK(editor.map().remedies().empty());
    CHECK(comparable(editor.map()) == comparable(*readMap(clean)));
    CHECK(editor.map().header().difficulty.circleSize == 4);
}

TEST_CASE("Line ends, marks, blanks and comments change nothing") {
    const std::string clean = mapText(steady120, "10,192,500,1,0\n50,9,900,2,0,L|300:9,1,140\n");
    std::string utf16 = "\xFF\xFE";
    for (const char c : clean) utf16 += {c, '\0'};
    const std::string text = GENERATE_COPY(
        withChange(clean, "\n", "\r\n"), withChange(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean, utf16,
        withChange(clean, ",(\\d\\d)", " , $1"), withChange(clean, "(0|\\])\n", "$1 // so\n"));
    CHECK(comparable(*readMap(text)) == comparable(*readMap(clean)));
    CHECK(readMap(text)->document().toBytes() == text);
}

TEST_CASE("Of the points at one time, the last green and the first red count") {
    const std::unique_ptr<Map> map =
        readMap(mapText("100,-50,4,1,0,10,0,1\n100,400\n100,300\n100,-25,4,1,0,20,0,1\n900,200\n"));
    CHECK(map->timing().redAt(0).beatLength() == 400);
    CHECK(map->timing().speedAt(99) == 1);
    CHECK(map->timing().speedAt(100) == 4);
    CHECK(map->timing().speedAt(900) == 1);
    CHECK(kiaiIn(*map, {songTime(500), songTime(600)}) ==
          std::vector<TimeSpan>{{songTime(100), songTime(900)}});
}

TEST_CASE("An old map's times are 24 ms later than written, also when it is edited") {
    MapEditor editor("osu file format v4\n[TimingPoints]\n0,500\n[HitObjects]\n64,64,500,1,0,\n");
    CHECK(startsIn(editor.map()) == Times{524});
    editor.perform(moveBy(editor.map(), editor.all(), {1}, 4));
    CHECK(editor.objects() == Lines{"64,64,1000,1,0,"});
}

TEST_CASE("Edits make the sections that a fragment lacks") {
    MapEditor editor("osu file format v14\n\n[Metadata]\nTitle:Bare");
    editor.perform(drawStream(editor.map(), {{pointAt(1000, 0), pointAt(2000, 500)}}));
    editor.set("colours", "#FF0000 00ff00");
    editor.set("background", "bg.jpg");
    const std::unique_ptr<Map> again = readMap(editor.text());
    CHECK(again->flawCount() == 0);
    CHECK(allFalling(*again).back().x == Approx(500).margin(1));
    CHECK(again->header().colours.size() == 2);
    CHECK(again->backgroundName() == "bg.jpg");
    CHECK(std::ranges::is_sorted(again->sections(), {}, &Map::SectionStart::section));
}

TEST_CASE("Taiko and mania maps have timing, but no events") {
    MapEditor editor(
        withChange(mapText(steady120, "64,192,1000,128,0,2000:0:0:0:0:\n"), "Mode: 2", "Mode: 3"));
    CHECK(editor.all().empty());
    CHECK(allFalling(editor.map()).empty());
    CHECK(placeFruit(editor.map(), {1}, 5).patch.empty());
    editor.set("bpm", "240");
    CHECK(editor.objects() == Lines{"64,192,500,128,0,1000:0:0:0:0:"});
}

TEST_CASE("Checks name what the game would misplay") {
    using Rules = std::vector<std::string_view>;
    const std::string stream = "0,0,1000,2,0,L|99:0,1,70\n";
    CHECK(rulesBrokenBy(mapText(steady120, stream)).empty());
    CHECK(rulesBrokenBy(mapText("", stream)) == Rules{"no-red-point"});
    CHECK(rulesBrokenBy(mapText("0,500\n1001,-50,4,1,0,9,0,0\n", stream)) == Rules{"late-point"});
    CHECK(rulesBrokenBy(mapText("9,500\n0,400\n")) == Rules{"points-unsorted"});
    CHECK(rulesBrokenBy(mapText("0,1\n")) == Rules{"clamped"});
    CHECK(rulesBrokenBy(mapText(steady120, stream, "2,500.5,3000\n")) == Rules{"fractional-break"});
    CHECK(rulesBrokenBy(mapText(steady120, fruitLines({{5, 0}, {6, 513}, {70'000, 0}}))) ==
          Rules{"outside-field", "after-song"});
    const std::string escaping = withChange(mapText(steady120), "song.ogg", "..\\x.ogg");
    CHECK(rulesBrokenBy(escaping) == Rules{"outside-folder"});
    CHECK(readMap(escaping)->songName().empty());
}

} // namespace tactus::osu
