#include "editor-core/arrows/patterns/library.h"
#include "editor-core/arrows/patterns/pattern_edits.h"
#include "editor-core/arrows/patterns/project.h"
#include "editor-core/document/check_context.h"
#include "editor-core/runtime/play.h"
#include "tests/support/levels.h"
#include "tests/support/patterns.h"
#include "tests/support/shared_data.h"

namespace tactus::arrows {
namespace {

const std::vector<Pattern> projectPatterns{
    patternOf("Calm", {PatternType::Easy, 2}, "U.L."), patternOf("Long", {PatternType::Easy, 2}, "U.R.D"),
    patternOf("Torn", {PatternType::Hard, 1}, "R"), patternOf("Wide", {PatternType::Normal, 1}, "......L")};

std::unique_ptr<Level> projectLevel(const std::string& events,
                                    std::vector<Pattern> patterns = projectPatterns) {
    Companions files{{std::string(projectNoteName)}};
    for (Pattern& pattern : patterns) {
        if (pattern.name == "Torn") pattern.arrows.push_back({0, Direction::Left});
        files.push_back({pattern.name + ".asset", assetText(pattern)});
    }
    auto level = levelFrom(levelHead + events);
    level->setCircumstances({.companions = std::make_shared<Companions>(files)});
    return level;
}

void setSeed(Level& level, std::uint64_t seed) {
    level.setCircumstances({.seed = seed, .companions = level.circumstances().companions});
}

Selection everythingIn(const Chart& chart) {
    return Selection(chart.eventsIn({{0}, {1e6}}));
}

/// "4 error pattern-collision; 5 warning pattern-duplicate"
std::string blockFindings(const Level& level) {
    std::vector<Problem> problems;
    checkBlocks(level, problems);
    std::string all;
    for (const Problem& problem : problems) {
        all += fmt::format("{}{} {} {}", all.empty() ? "" : "; ", level.document().lineNumber(problem.line),
                           problem.severity == Severity::Error ? "error" : "warning", problem.rule);
    }
    return all;
}

int missedByAutoplay(const Level& level) {
    const std::unique_ptr<Play> play = level.play({}).value();
    playUpTo(*play, level.autoplay({}), endOfPlay);
    REQUIRE(play->tally().caught > 0);
    return play->tally().missed;
}

TEST_CASE("Stand-ins have exactly the game's types and lengths") {
    const PatternLibrary library({});
    std::string filled;
    for (int type = 0; type < int(PatternType::Unknown); ++type) {
        for (int length = 0; length <= 16; ++length) {
            if (library.candidatesFor({PatternType(type), length}).size() > 1)
                filled += fmt::format("{} {};", patternTypeNames[type], length);
            else
                CHECK(library.candidatesFor({PatternType(type), length}).empty());
        }
    }
    CHECK(filled == "easy 2;easy 4;easy 8;normal 8;hard 2;hard 4;");
}

TEST_CASE("Every starter reads, and can be played straight after any other") {
    const auto files = std::filesystem::directory_iterator(TACTUS_SOURCE_DIR "/resources/patterns");
    CHECK(std::ssize(starterPatterns()) == std::count_if(begin(files), end(files), [](const auto& file) {
              return file.path().extension() == patternExtension;
          }));
    const auto level = levelFrom("# BPM: 200\n");
    Beat at{4};
    for (const Pattern& one : starterPatterns()) {
        for (const Pattern& other : starterPatterns()) {
            for (const Pattern* pattern : {&one, &other}) {
                level->apply(stamp(*level, *pattern, at, 6)->patch);
                at = at + Beats{double(pattern->shape.length)};
            }
        }
    }
    CHECK(level->check({}).empty());
    CHECK(missedByAutoplay(*level) == 0);
}

TEST_CASE("No candidate spoils the demo or a real level") {
    const std::optional<std::filesystem::path> path = GENERATE(true, false)
                                                          ? TACTUS_SOURCE_DIR "/resources/demo/level.txt"
                                                          : sharedData("levels/LevelB1_Remake.txt");
    if (!path) return;
    const auto level = levelFrom(readFile(*path, mostChartBytes).value());
    if (GENERATE(true, false))
        level->setCircumstances({.companions = std::make_shared<Companions>(level->findCompanions(*path))});
    CHECK(blockFindings(*level).empty());
    for (std::size_t candidate = 0; candidate < 4; ++candidate) {
        level->setCircumstances(
            withPicks(*level, everythingIn(*level), [&](const Pick&) { return candidate; }));
        CHECK(missedByAutoplay(*level) == 0);
    }
}

TEST_CASE("A block draws evenly, from the seed and its own beat alone") {
    const auto level = levelFrom(levelHead + "8,pattern,easy,4,6\n");
    const auto busier = levelFrom(levelHead + "0,pattern,easy,4,6\n8,pattern,easy,4,6\n");
    const Event block = eventsOf(*level).front();
    std::array<int, 4> counts{};
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        setSeed(*level, seed);
        setSeed(*busier, seed);
        ++counts.at(pickOf(*level, block).index);
        REQUIRE(arrowsOf(*level, block) == arrowsOf(*busier, block));
    }
    for (const int count : counts) CHECK(count == Approx(500).margin(70));
}

TEST_CASE("A choice overrides the seed for its block, until it is the seed's again") {
    const auto level = projectLevel("4,pattern,easy,2,7\n8,pattern,easy,2,7\n");
    const std::vector<Event> blocks = eventsOf(*level);
    const std::array before{pickOf(*level, blocks[0]).index, pickOf(*level, blocks[1]).index};
    const auto step = [&] {
        level->setCircumstances(
            withPicks(*level, {level->events().front().id}, [](const Pick& pick) { return pick.index + 1; }));
    };
    step();
    CHECK(pickOf(*level, blocks[0]).index == 1 - before[0]);
    CHECK(pickOf(*level, blocks[1]).index == before[1]);
    step();
    CHECK(level->circumstances().picks.empty());
}

TEST_CASE("A block's arrows sound, also beyond its end") {
    const auto level = projectLevel("4,pattern,normal,1,7\n");
    const std::vector<Sound> sounds = level->soundsIn({{3.4}, {3.6}});
    REQUIRE(sounds.size() == 1);
    CHECK(sounds[0].time == Seconds{3.5});
    CHECK(level->soundsIn({{0}, {3.4}}).empty());
}

TEST_CASE("Check tries every candidate against the block's neighbours") {
    const auto [events, expected] = GENERATE(table<std::string, std::string>({
        {"4,pattern,easy,2,6\n6.25,arrow,up,6,normalarrow", ""},
        // Half a turn takes 37 ms, which is 0.073 beats.
        {"4,pattern,easy,2,6\n6.07,arrow,up,6,normalarrow", "4 error pattern-collision"},
        {"4,pattern,easy,2,6\n6.08,arrow,up,6,normalarrow", ""},
        {"4,pattern,easy,2,6\n6.07,arrow,left,6,normalarrow", ""},
        {"4,pattern,easy,4,6", "4 error unfilled-pattern"},
        {"4,pattern,easy,2,6\n6,arrow,up,6,normalarrow", "4 error pattern-collision"},
        {"4,pattern,easy,2,6\n6,arrow,down,6,normalarrow", "4 warning pattern-duplicate"},
        {"4,pattern,easy,2,6\n6,arrow,down,6,inversearrow", "4 error pattern-collision"},
        {"4,pattern,easy,2,6\n6,arrow,up,6,inversearrow", ""},
        {"4,pattern,easy,2,6\n6,arrow,up,6,delayedarrow", ""},
        {"1,arrow,up,6,slowdurablearrow\n4,pattern,easy,2,6", "5 error pattern-collision"},
        {"4,pattern,easy,2,6\n6,pattern,easy,2,6", "5 error pattern-collision"},
        {"4,pattern,easy,2,6\n6.5,pattern,easy,2,6", ""},
        {"4,pattern,normal,1,6\n7,pattern,easy,2,6", "5 error pattern-collision"},
        {"4,pattern,hard,1,6", "4 error pattern-collision"},
        {"4,pattern,easy,2,6\n6,obstacle,0,0,simplelanedodger", ""},
        {"4,pattern,easy,2,6\n5.5,obstacle,0,0,simplelanedodger", "4 warning pattern-in-challenge"},
    }));
    CAPTURE(events);
    CHECK(blockFindings(*projectLevel(events)) == expected);
}

TEST_CASE("A collision names the candidates, the beat and the other line") {
    const std::vector<Problem> problems =
        projectLevel("4,pattern,easy,2,6\n5,arrow,up,6,normalarrow")->check({});
    REQUIRE(problems.size() == 1);
    CHECK(
        problems[0].message ==
        R"(At beat 5 the pattern "Long" needs right while line 5 needs up (2 of 2 candidates; also "Calm"))");
}

TEST_CASE("What rests on stand-ins is only a warning") {
    CHECK(blockFindings(*levelFrom(levelHead + "4,pattern,climax,4,6")) == "4 warning unfilled-pattern");
    CHECK_THAT(blockFindings(*levelFrom(levelHead + "4,pattern,hard,2,6\n4,arrow,right,6,normalarrow")),
               Catch::Equals("4 warning pattern-collision"));
}

TEST_CASE("Each block of a great pile is reported") {
    std::string events;
    for (int i = 0; i < 20'000; ++i) events += "4,pattern,easy,2,6\n";
    std::vector<Problem> problems;
    checkBlocks(*projectLevel(events), problems);
    CHECK(std::ranges::count(problems, "pattern-collision", &Problem::rule) == 19'999);
}

TEST_CASE("Baking writes what the block would have played") {
    const auto [block, arrows] = GENERATE(table<std::string, std::string>({
        {"4.1,pattern,easy,2,7\n",
         "4.1,arrow,up,7,normalarrow\n5.1,arrow,right,7,normalarrow\n6.1,arrow,down,7,normalarrow\n"},
        {"4,pattern,easy,3,7\n",
         "4,arrow,up,7,normalarrow\n5,arrow,right,7,normalarrow\n6,arrow,up,7,normalarrow\n"},
    }));
    const std::string head = "# BPM: 120\n# GRID START: 0.05\n\n";
    const std::string last = "9,arrow,up,5,delayedarrow\n";
    Workspace workspace = workspaceFrom(head + block + last);
    workspace.select(everythingIn(workspace.chart()));
    Transaction transaction(workspace);
    REQUIRE(bake(transaction, [](const Event&) { return &projectPatterns[1]; }));
    transaction.commit("Bake");
    CHECK(workspace.chart().document().toBytes() == head + arrows + last);
    CHECK(workspace.selection().size() == 3);
    workspace.undo();
    CHECK(workspace.chart().document().toBytes() == head + block + last);
}

TEST_CASE("A selection becomes a pattern of its catches, on the grid") {
    const auto level = levelFrom("# BPM: 120\n# GRID START: 0.125\n8.75,arrow,up,5,fastdurablearrow\n"
                                 "9.25,arrow,left,5,delayedarrow\n9.75,arrow,down,5,inversearrow\n");
    const Pattern pattern = patternFrom(*level, everythingIn(*level)).value();
    CHECK(pattern.arrows == patternOf("", {}, ".U...UL").arrows);
    CHECK(pattern.shape == Shape{PatternType::Easy, 4});
    CHECK_FALSE(patternFrom(*level, {level->events().back().id}));
}

} // namespace
} // namespace tactus::arrows
