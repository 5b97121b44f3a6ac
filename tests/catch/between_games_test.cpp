#include "editor-core/arrows/game/dues.h"
#include "editor-core/convert/conversion.h"
#include "editor-core/convert/map_notes.h"
#include "editor-core/convert/open.h"
#include "editor-core/timing/grid.h"
#include "tests/catch/derived.h"
#include "tests/catch/odd_maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

namespace tactus::osu {
namespace {

std::string modeText(int mode, int keys, std::string_view objects, std::string_view points = steady120) {
    return fmt::format("osu file format v14\n[General]\nAudioFilename: song.ogg\nMode: {}\n[Difficulty]\n"
                       "CircleSize:{}\n[TimingPoints]\n{}[HitObjects]\n{}",
                       mode, keys, points, objects);
}

/// As it reads back once saved.
std::unique_ptr<arrows::Level> savedLevel(const Conversion& conversion) {
    return levelFrom(conversion.chart->document().toBytes());
}

std::string sidesFrom(const std::string& mapText) {
    std::string sides;
    for (const arrows::Event& arrow : eventsOf(*savedLevel(levelFromMap(*readMap(mapText)))))
        sides += arrows::nameOf(arrow.direction).front();
    return sides;
}

bool hasTimeNear(const std::vector<double>& times, double time, double within = 1) {
    const auto next = std::ranges::lower_bound(times, time - within);
    return next != times.end() && *next <= time + within;
}

/// Of the notes that lie 125 ms or more after the one before.
struct Survival {
    int spaced = 0;
    int kept = 0;
};

/// Checks that the level is playable, and that each note is an arrow or is listed.
Survival checkLevelFrom(const Map& map) {
    const Conversion conversion = levelFromMap(map);
    const std::unique_ptr<arrows::Level> level = savedLevel(conversion);
    CHECK_THAT(errorsAmong(level->check({})), Catch::Equals(Lines{}));
    CHECK(perfectTally(*level).missed == 0);

    std::vector<double> arrowTimes;
    for (const arrows::Event& arrow : eventsOf(*level))
        arrowTimes.push_back(level->timeOf(arrow.beat).milliseconds());
    std::set<std::pair<std::size_t, double>> listed;
    for (const Loss& loss : conversion.dropped) listed.emplace(loss.line, loss.time.value);
    const std::vector<Note> notes = notesOf(map);
    CHECK(arrowTimes.size() + conversion.dropped.size() == notes.size() + spinnersOf(map).size());

    Survival survival;
    int unlisted = 0;
    double last = -endOfTime;
    for (const Note& note : notes) {
        const bool survives = hasTimeNear(arrowTimes, note.time + 20);
        if (!survives && !listed.contains({map.document().lineNumber(note.line), note.time / 1000}))
            ++unlisted;
        if (note.time - std::exchange(last, note.time) < 125) continue;
        ++survival.spaced;
        if (survives) ++survival.kept;
    }
    CHECK(unlisted == 0);
    CHECK(survival.kept >= 0.9 * survival.spaced);
    return survival;
}

void checkMapFrom(const arrows::Level& level) {
    const Conversion conversion = mapFromLevel(level, "Song");
    const std::unique_ptr<Map> map = readMap(conversion.chart->document().toBytes());
    CHECK(map->flawCount() == 0);
    CHECK_THAT(errorsAmong(checkTier(*map, tierOf(*map))), Catch::Equals(Lines{}));
    CHECK(perfectTally(*map).missed == 0);
    std::vector<double> fruitTimes;
    for (const Falling& object : allFalling(*map)) {
        if (object.type == FallingType::Fruit) fruitTimes.push_back(object.mapTime + 20);
    }
    for (const LineId id : spinnersOf(*map)) {
        const double end = map->objects()[id].endTime;
        CHECK(std::abs(mapTime(snap(map->tempo(), songTime(end), 2)) - end) < 1);
    }
    const std::vector<arrows::Due> dues = arrows::duesIn(level, allTime);
    CHECK(std::ranges::all_of(dues, [&](const arrows::Due& due) {
        return hasTimeNear(fruitTimes, due.time.milliseconds(), 0.501) ||
               std::ranges::count(conversion.dropped, due.time, &Loss::time) > 0;
    }));
}

TEST_CASE("Mania columns become sides as on a dance pad, with any number of keys") {
    const auto acrossColumns = [](int keys) {
        std::string objects;
        for (int i = 0; i < std::max(keys, 2); ++i)
            objects += fmt::format("{},192,{},1,0\n", (2 * i + 1) * 256 / keys, 1000 + i * 500);
        return sidesFrom(modeText(3, keys, objects));
    };
    CHECK(acrossColumns(1) == "lr");
    CHECK(acrossColumns(2) == "lr");
    CHECK(acrossColumns(3) == "lur");
    CHECK(acrossColumns(4) == "ldur");
    CHECK(acrossColumns(7) == "llduurr");
    CHECK(acrossColumns(10) == "llddduuurr");
}

TEST_CASE("A chord keeps one note and lists the others, and a hold of two beats comes back") {
    const Conversion conversion = levelFromMap(*readMap(modeText(
        3, 4, "64,192,1000,1,0\n64,192,1500,1,0\n448,192,1500,1,0\n192,192,2000,128,0,3000:0:0:0:0:\n")));
    const std::vector<arrows::Event> arrows = eventsOf(*savedLevel(conversion));
    REQUIRE(arrows.size() == 3);
    CHECK(arrows[1].direction == arrows::Direction::Right);
    CHECK(arrows[2].type == arrows::ArrowType::FastDurable);
    REQUIRE(conversion.dropped.size() == 1);
    CHECK_THAT(lossText(conversion.dropped[0], "a.osu"),
               Catch::StartsWith("a.osu:11: dropped at 00:01.500: a note of a chord"));
}

TEST_CASE("A trill that is too quick keeps its beats, and stays a trill") {
    std::string objects;
    for (int i = 0; i < 9; ++i)
        objects += fmt::format("{},192,{},1,0\n", i % 2 == 0 ? 64 : 448, 1200 + i * 75);
    CHECK(sidesFrom(modeText(3, 4, objects, "0,300,4,1,0,100,1,0\n")) == "lrlrl");
}

TEST_CASE("Taiko colours, catch movement and standard aim become sides") {
    CHECK(sidesFrom(modeText(
              1, 5, "0,0,1000,1,0\n0,0,1500,1,0\n0,0,1625,1,0\n0,0,2000,1,2\n0,0,2500,1,8\n")) == "lrrud");
    CHECK(sidesFrom(modeText(
              2, 4, fruitLines({{1000, 100}, {1500, 400}, {2000, 400}, {2500, 420}, {3000, 400}}))) ==
          "lrrud");
    CHECK(sidesFrom(modeText(0, 4, "50,192,1000,1,0\n50,20,1500,1,0\n300,20,2000,2,0,L|300:300,1,140\n")) ==
          "lurd");
}

TEST_CASE("Arrows keep the song's time across a change of tempo, on the grid that most notes are on") {
    const Conversion conversion = levelFromMap(
        *readMap(modeText(2, 4, fruitLines({{-500, 0}, {600, 0}, {2100, 0}, {2433, 0}, {2766, 0}}),
                          "100,500\n2100,333.333333333\n")));
    const std::unique_ptr<arrows::Level> level = savedLevel(conversion);
    CHECK(level->header().bpm() == 180);
    const std::vector<arrows::Event> arrows = eventsOf(*level);
    REQUIRE(arrows.size() == 4);
    CHECK(level->timeOf(arrows[0].beat).milliseconds() == Approx(620).margin(0.1));
    CHECK(level->timeOf(arrows[3].beat).milliseconds() == Approx(2786).margin(1));
    CHECK(level->gridBeatOf(arrows[3].beat) == Beat{6});
    CHECK(lossSummary(conversion.dropped) == "Dropped: 1 × a note before the song starts.");
}

TEST_CASE("A level's catches become fruit on their sides, and a challenge a shower") {
    const Conversion conversion =
        mapFromLevel(*levelFrom(levelHead + "2,arrow,left,5,fastdurablearrow\n3,arrow,right,5,normalarrow\n"
                                            "3,arrow,right,5,normalarrow\n4,obstacle,0,0,horizontalbeam\n"
                                            "9,arrow,sideways,5,normalarrow\n8,arrow,left,5,delayedarrow\n"),
                     "Song");
    const auto& map = dynamic_cast<const Map&>(*conversion.chart);
    CHECK(startsIn(map) == Times{980, 1480, 1980, 2480, 4980});
    const std::vector<Falling> falling = allFalling(map);
    CHECK(falling[0].x < falling[1].x);
    CHECK(falling[2].x < falling[1].x);
    CHECK(falling[3].type == FallingType::Banana);
    std::vector<std::size_t> lines;
    lines.reserve(conversion.dropped.size());
    for (const Loss& loss : conversion.dropped) lines.push_back(loss.line);
    CHECK(lines == std::vector<std::size_t>{6, 7, 8});
}

TEST_CASE("Empty charts convert to empty charts") {
    CHECK(savedLevel(levelFromMap(*readMap("osu file format v14\n")))->events().empty());
    CHECK_FALSE(mapFromLevel(*levelFrom(levelHead), "Song").chart->extent());
}

TEST_CASE("Odd maps of every mode convert to playable levels, and those to playable maps") {
    for (unsigned seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        const std::unique_ptr<Map> map = readMap(oddMap(seed, int(seed % 4), 1 + int(seed / 4 % 10)));
        CHECK(checkLevelFrom(*map).spaced > 0);
        checkMapFrom(*savedLevel(levelFromMap(*map)));
    }
}

TEST_CASE("Every shared map converts to a playable level that keeps its notes") {
    const auto folder = sharedData("osu");
    if (!folder) return;
    Survival all;
    for (const char* const mode : {"mania", "taiko", "std", "catch"}) {
        for (const std::filesystem::path& path : filesIn(*folder / mode, ".osu")) {
            CAPTURE(path);
            const Survival one = checkLevelFrom(dynamic_cast<const Map&>(*must(openChart(path)).chart));
            all = {all.spaced + one.spaced, all.kept + one.kept};
        }
    }
    CHECK(all.spaced > 10'000);
}

TEST_CASE("Every shared level converts to a playable map, whatever its blocks pick") {
    const auto folder = sharedData("levels");
    if (!folder) return;
    for (const std::filesystem::path& path : filesIn(*folder, ".txt")) {
        const OpenFile file = must(openChart(path));
        for (const std::uint64_t seed : {0, 1, 2}) {
            CAPTURE(path, seed);
            file.chart->setCircumstances({seed, {}, file.chart->circumstances().companions});
            checkMapFrom(dynamic_cast<const arrows::Level&>(*file.chart));
        }
    }
}

TEST_CASE("convert writes a chart that finds its song, and replaces no other file") {
    const Scratch scratch;
    scratch.write("set/Song.OGG", "the song");
    scratch.write("out/Song.OGG", "another song");
    const std::string source = scratch.write("set/a.osu", modeText(3, 4, "64,0,1000,1,0\n448,0,1000,1,0\n"));
    const std::string level = scratch.path("out/a.txt");

    const nlohmann::json answer = runCli({"convert", source, level, "--json"}).json();
    CHECK(answer["written"] == nlohmann::json{level});
    CHECK(answer["dropped"][0]["line"] == 11);
    CHECK(answer["dropped"][0]["time"] == 1000);
    CHECK(must(openChart(level)).chart->songName() == "../set/Song.OGG");

    // A map needs the song beside it, and the second time finds it there.
    for (const std::size_t written : {2, 1}) {
        CHECK(runCli({"convert", level, scratch.path("out/b.osu"), "--json"}).json()["written"].size() ==
              written);
        CHECK(scratch.read("out/" + must(openChart(scratch.path("out/b.osu"))).chart->songName()) ==
              "the song");
    }
    CHECK(scratch.read("out/Song.OGG") == "another song");

    REQUIRE(runCli({"convert", level, scratch.path("c.osz")}).status == 0);
    REQUIRE(runCli({"convert", scratch.path("c.osz"), scratch.path("d.txt"), "--to", "arrows"}).status == 0);
    CHECK(scratch.read(must(openChart(scratch.path("d.txt"))).chart->songName()) == "the song");

    for (const Lines& call : {Lines{source, scratch.path("e.osu"), "--to", "arrows"},
                              {level, scratch.path("e.txt"), "--to", "catch"},
                              {level, scratch.path("e.txt"), "--tier", "cup"},
                              {level, level, "--ease", "50"},
                              {source, scratch.path("e.osu"), "--tier", "cup"},
                              {source, scratch.path("gone/e.txt")}}) {
        Lines words{"convert"};
        words.insert(words.end(), call.begin(), call.end());
        CHECK(runCli(words).status == 2);
    }
    CHECK_FALSE(exists(scratch.path("e.osu")));
}

} // namespace
} // namespace tactus::osu
