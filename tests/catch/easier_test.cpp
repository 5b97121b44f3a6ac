#include "editor-core/arrows/easing/easier.h"
#include "editor-core/arrows/game/dues.h"
#include "editor-core/catch/easing/easier.h"
#include "editor-core/catch/stars.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/rating.h"
#include "editor-core/editing/thinning.h"
#include "tests/catch/derived.h"
#include "tests/catch/odd_maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

namespace tactus::osu {
namespace {

constexpr std::string_view steady200 = "0,300,4,1,0,100,1,0\n";

/// As it reads back once saved.
std::unique_ptr<Map> easedTo(const Map& source, Tier tier) {
    return readMap(must(easierMap(source, tier, nameOf(tier)))->document().toBytes());
}

std::set<std::int64_t> barsWithObjects(const Map& map) {
    std::set<std::int64_t> bars;
    for (const double start : startsIn(map)) bars.insert(barAt(map.tempo(), songTime(start)));
    return bars;
}

double shareOfBarsKept(const Map& source, const Map& easier) {
    const std::set<std::int64_t> wanted = barsWithObjects(source);
    const std::set<std::int64_t> kept = barsWithObjects(easier);
    return double(std::ranges::count_if(wanted, [&](std::int64_t bar) { return kept.contains(bar); })) /
           double(wanted.size());
}

/// Returns its stars. From a real map it must meet the tier's guidelines too.
double checkEasier(const Map& source, Tier tier, bool isReal) {
    CAPTURE(nameOf(tier));
    const std::unique_ptr<Map> easier = easedTo(source, tier);
    CHECK(easier->flawCount() == 0);
    CHECK(tierOf(*easier) == tier);
    std::vector<Problem> problems = checkTier(*easier, tier);
    for (Problem& problem : problems) {
        if (isReal) problem.severity = Severity::Error;
    }
    // What is wrong with the set's files and metadata is the source's doing.
    std::ranges::copy_if(easier->check({}), std::back_inserter(problems), [&](const Problem& problem) {
        return easier->roleOf(problem.line) == LineRole::Object ||
               easier->roleOf(problem.line) == LineRole::Break;
    });
    CHECK_THAT(errorsAmong(problems), Catch::Equals(Lines{}));
    const Tally tally = perfectTally(*easier);
    CHECK(tally.missed == 0);
    CHECK(tally.accuracy == 1.0);
    const double bars = shareOfBarsKept(source, *easier);
    // Of two bars that are over in a third of a second each, a Cup cannot keep both.
    CHECK(bars >= (isReal ? 0.9 : 0.85));
    return starRating(*easier);
}

std::string zigzag(int count, int gap, std::string_view sounds = "0") {
    std::string objects;
    for (int i = 0; i < count; ++i)
        objects += fmt::format("{},192,{},1,{}\n", i % 2 == 0 ? 100 : 400, 1200 + i * gap,
                               sounds[i % sounds.size()]);
    return objects;
}

Times fruitTimesOf(const Map& map) {
    Times times;
    for (const Falling& object : allFalling(map)) {
        if (object.type == FallingType::Fruit) times.push_back(std::round(object.mapTime));
    }
    return times;
}

TEST_CASE("A Cup keeps the beats of a zigzag, still moves, and has a Cup's settings") {
    const std::unique_ptr<Map> cup = easedTo(*readMap(mapText(steady200, zigzag(64, 150))), Tier::Cup);
    const Times times = fruitTimesOf(*cup);
    CHECK(times.size() == 24);
    CHECK(std::ranges::all_of(times, [](double time) { return std::fmod(time, 300) == 0; }));
    for (int bar = 1; bar <= 8; ++bar) CHECK(std::ranges::count(times, bar * 1200) == 1);
    const std::vector<Falling> falling = allFalling(*cup);
    const auto [left, right] = std::ranges::minmax(falling, {}, &Falling::x);
    CHECK(right.x - left.x > 100);
    CHECK_FALSE(cup->objects().streams().empty());
    CHECK(cup->header()[Key::Version] == "Cup");
    CHECK(cup->header()[Key::BeatmapID] == "0");
    CHECK(checkTier(*cup, Tier::Cup).empty());
}

TEST_CASE("An easier difficulty never falls faster or has a smaller catcher than its source") {
    const std::unique_ptr<Map> source = readMap(mapText(steady200, zigzag(64, 150)));
    source->apply(must(source->setSetting("approachRate", "7")).patch);
    source->apply(must(source->setSetting("circleSize", "3")).patch);
    const std::unique_ptr<Map> platter = easedTo(*source, Tier::Platter);
    CHECK(platter->header().difficulty.approachRate == 7);
    CHECK(platter->header().difficulty.circleSize == 3);
}

TEST_CASE("Of two notes on like beats, the one with the louder hitsound stays, with its sound") {
    const auto keptWith = [](std::string_view sounds) {
        return easedTo(*readMap(mapText(steady200, zigzag(17, 150, sounds))), Tier::Salad);
    };
    CHECK(std::ranges::count(fruitTimesOf(*keptWith("00040000")), 1650) == 1);
    CHECK(std::ranges::count(fruitTimesOf(*keptWith("00000004")), 1650) == 0);
    CHECK(std::ranges::count(keptWith("00040000")->soundsIn(allTime), Sound::Voice::Finish, &Sound::voice) ==
          2);
}

TEST_CASE("A stream that ends just before a stronger note is shortened, not dropped") {
    const std::unique_ptr<Map> cup =
        easedTo(*readMap(mapText(steady200, "20,192,1200,2,0,L|512:192,1,525\n" + fruitLines({{2400, 100}}))),
                Tier::Cup);
    CHECK(fruitTimesOf(*cup) == Times{1200, 1800, 2400});
    CHECK(cup->objects().streams().size() == 1);
}

TEST_CASE("A shower draws back from its neighbours, and a break from the longer approach") {
    const std::string objects =
        fruitLines({{1200, 100}}) + "256,192,1275,12,0,2325\n" + fruitLines({{2400, 100}, {6000, 9}});
    const std::unique_ptr<Map> cup =
        easedTo(*readMap(mapText(steady200, objects, "2,2600,5250\n")), Tier::Cup);
    CHECK(linesOf(*cup, LineRole::Object)[1] == "256,192,1500,12,0,2100,0:0:0:0:");
    CHECK(linesOf(*cup, LineRole::Break) == Lines{"2,2600,4950"});
}

TEST_CASE("What has nothing to thin is refused") {
    CHECK_FALSE(easierMap(*readMap(mapText(steady200)), Tier::Cup, "Cup"));
    CHECK_FALSE(easierMap(*readMap(mapText("", zigzag(8, 150))), Tier::Cup, "Cup"));
    CHECK_FALSE(easierMap(*readMap(oddMap(1, 3)), Tier::Cup, "Cup"));
    CHECK_FALSE(arrows::easierLevel(*levelFrom(levelHead), 0.5));
}

TEST_CASE("Odd maps thin to every tier within its rules") {
    for (unsigned seed = 0; seed < 45; ++seed) {
        CAPTURE(seed);
        const std::unique_ptr<Map> source = readMap(oddMap(seed, 2));
        for (const Tier tier : {Tier::Rain, Tier::Platter})
            CHECK(checkEasier(*source, tier, false) < starRating(*source));
        const double salad = checkEasier(*source, Tier::Salad, false);
        CHECK(salad < starRating(*source));
        CHECK(checkEasier(*source, Tier::Cup, false) < salad);
    }
}

TEST_CASE("Each shared map of 3 stars or more gives a Salad and a Cup") {
    const auto folder = sharedData("osu/catch");
    if (!folder) return;
    int maps = 0;
    for (const std::filesystem::path& path : filesIn(*folder, ".osu")) {
        CAPTURE(path);
        const OpenFile file = must(openChart(path));
        const auto& source = dynamic_cast<const Map&>(*file.chart);
        if (!gameInteger(path.stem().string()) || starRating(source) < 3) continue;
        const double salad = checkEasier(source, Tier::Salad, true);
        const double cup = checkEasier(source, Tier::Cup, true);
        CHECK(salad < std::min(starRating(source), limitsOf(Tier::Salad).starsBelow));
        CHECK(cup < std::min(salad, limitsOf(Tier::Cup).starsBelow));
        ++maps;
    }
    CHECK(maps >= 6);
}

TEST_CASE("An easier level keeps its strong beats, its comments and its challenges") {
    std::string text = levelHead + "# The chorus\n";
    for (int i = 0; i < 64; ++i)
        text += fmt::format("{},arrow,{},8,normalarrow\n", 4 + i * 0.25, arrows::directionNames[i % 3 * 2]);
    const std::unique_ptr<arrows::Level> level =
        levelFrom(text + "22,arrow,up,8,delayedarrow\n28,obstacle,0,0,horizontalbeam\n");
    const std::string easier = must(arrows::easierLevel(*level, 0.5))->document().toBytes();
    for (const char* const kept : {"# The chorus", "\n4,arrow,up,6.5", "\n8,arrow,right", "\n12,arrow,down",
                                   "\n24,arrow,up,6.5,normalarrow", "\n28,obstacle"})
        CHECK_THAT(easier, Catch::Contains(kept));
    CHECK_THAT(easier, !Catch::Contains(".25,"));
}

TEST_CASE("Each shared level thins to playable ones of falling rating") {
    const auto folder = sharedData("levels");
    if (!folder) return;
    for (const std::filesystem::path& path : filesIn(*folder, ".txt")) {
        const OpenFile file = must(openChart(path));
        const auto& level = dynamic_cast<const arrows::Level&>(*file.chart);
        for (const double share : {0.8, 0.65, 0.5}) {
            CAPTURE(path, share);
            const std::unique_ptr<arrows::Level> easier = must(arrows::easierLevel(level, share));
            CHECK(arrows::ratingOfArrows(*easier) <= arrows::ratingOfArrows(level) * share);
            CHECK(easier->rating({}).value < level.rating({}).value);
            CHECK(easier->blocks().size() == level.blocks().size());
            CHECK(perfectTally(*easier).missed == 0);
        }
    }
}

TEST_CASE("convert --tier and --ease write easier charts") {
    const Scratch scratch;
    const std::string source = scratch.write("a.osu", mapText(steady200, zigzag(64, 150), {}, "Rain"));
    REQUIRE(runCli({"convert", source, scratch.path("b.osu"), "--tier", "Salad"}).status == 0);
    CHECK(scratch.read("b.osu") ==
          easedTo(*readMap(scratch.read("a.osu")), Tier::Salad)->document().toBytes());
    REQUIRE(runCli({"convert", source, scratch.path("c.txt"), "--ease", "60"}).status == 0);
    CHECK(levelFrom(scratch.read("c.txt"))->events().size() < 64);
}

} // namespace
} // namespace tactus::osu
