#include "editor-core/arrows/challenges/table.h"
#include "editor-core/document/check_context.h"
#include "editor-core/runtime/draws.h"
#include "tests/rush/plays.h"
#include "tests/support/scratch.h"

namespace tactus::arrows {
namespace {

const std::string beamAndArrow = "4,obstacle,0,0,horizontalbeam\n12,arrow,up,6,normalarrow\n";

const Challenge& firstChallenge(const Level& level) {
    return *level.challengeOf(level.event(level.blocks().front().id));
}

TEST_CASE("A designer's table changes single keys, for the timeline, the checks and the game") {
    const auto level =
        levelWith(beamAndArrow, 0, "[horizontalbeam]\nlength = 40\n[horizontalbeam.beam]\nwarning = 30e-1");
    CHECK(level->spanOf(level->blocks().front().id).end == Beat{84});
    CHECK(level->longestBlock() == Seconds{40});
    CHECK(level->check({}).at(0).rule == "arrow-in-challenge");
    CHECK(played(level, {}).judgements().front().time.value == Approx(5).margin(0.01));
    CHECK(firstChallenge(*level).label == "Horizontal beam");
    CHECK(levelWith(beamAndArrow)->check({}).empty());
}

TEST_CASE("A designer's table can fill an empty span") {
    const auto level = levelWith("4,obstacle,0,0,sinewave", 0,
                                 "[sinewave]\nlength = 8\ncontrols = 'lanes'\n[sinewave.orbs]\nmechanic = "
                                 "'lane'\ncount = 6\nevery = 1");
    CHECK(firstChallenge(*level).certainty == Challenge::Certainty::Approximate);
    CHECK(played(level, {}).tally().damage > 0);
    CHECK(autoplayed(level).tally().damage == 0);
}

TEST_CASE("A table is found beside the level, however it was saved") {
    const Scratch folder;
    const std::string text = "\r\n[HorizontalBeam]\r\n\r\nLength = 5 # longer\r\nControls = \"SHOOT\"\r\n";
    std::string wide = "\xff\xfe";
    for (const char c : text) wide += {c, '\0'};
    folder.write("Tactus-Challenges.toml",
                 GENERATE_COPY(as<std::string>(), text, "\xef\xbb\xbf" + text, wide));
    const auto level = levelWith(beamAndArrow);
    level->setCircumstances(
        {.companions = std::make_shared<Companions>(findChallengeTable(folder.write("level.txt", "")))});
    CHECK(firstChallenge(*level).length == Seconds{5});
    CHECK(firstChallenge(*level).steering.mode == Steering::Mode::Shoot);
}

TEST_CASE("A fault in a table is a problem with its line, and the built-in row stays") {
    const auto [fault, message] = GENERATE(table<std::string, std::string>({
        {"stage = 2,5", ".toml:3: Error while parsing"},
        {"lenght = 4", ".toml:3: \"lenght\" is no key of a challenge"},
        {"lanes = 4", ".toml:3: \"lanes\" must be 3, 5 or 7"},
        {"label = 4", ".toml:3: \"label\" must be one short line"},
        {"controls = 'none'", ".toml:1: \"horizontalbeam\" has hazards"},
        {"beam.size = nan", ".toml:3: \"size\" must be a number from 0.1 to 4"},
        {"beam.count = 1e9", ".toml:3: \"count\" must be a whole number"},
        {"beam.from = []", ".toml:3: \"from\" must not be empty"},
        {"beam.look = ['orb', 'cat']", ".toml:3: \"look\" must be one of"},
        {"bean.size = 1", ".toml:3: \"bean\" is a new part"},
        {std::string(40'000, '#'), ".toml: it cannot be read, or is larger"},
    }));
    const auto level = levelWith(beamAndArrow, 0, "[horizontalbeam]\nlength = 9\n" + fault);
    const std::vector<Problem> problems = level->check({});
    REQUIRE(problems.size() == 1);
    CHECK_THAT(problems[0].message, Catch::StartsWith("tactus-challenges" + message));
    CHECK(firstChallenge(*level).length == Seconds{3});
}

TEST_CASE("A fault in one row leaves the others") {
    const auto level = levelWith(beamAndArrow, 0, "[lasers]\nlength = 2\n[horizontalbeam]\nlength = 2.5");
    CHECK(level->challengeTable().troubles().size() == 1);
    CHECK(firstChallenge(*level).length == Seconds{2.5});
}

TEST_CASE("Whatever a table asks for within its limits, the layout can be cleared") {
    const int seed = GENERATE(range(0, 220));
    Draws draws(seed, 0);
    constexpr std::array mechanics{"beam",   "rank", "wall",    "corridor", "ring", "crossing",
                                   "spiral", "arm",  "emitter", "target",   "lane"};
    constexpr std::array looks{"beam", "wall", "ring", "sword", "orb", "target"};
    std::string text = fmt::format("[simon]\nlength = 12\ncontrols = '{}'\n[simon.part]\nmechanic = "
                                   "'{}'\nfrom = ['up', 'left', 'down-right']\n",
                                   std::array{"jump", "shoot", "lanes"}[seed % 3], mechanics[seed % 11]);
    text += fmt::format("look = '{}'\n", looks[draws.below(6)]);
    for (const auto& [key, least, most] :
         std::initializer_list<std::tuple<const char*, double, double>>{{"every", 0.1, 2},
                                                                        {"warning", 0, 2},
                                                                        {"lasts", 0.05, 3},
                                                                        {"distance", 1, 15},
                                                                        {"gap", 0, 100},
                                                                        {"spin", -180, 180},
                                                                        {"arc", 0, 4},
                                                                        {"curve", 0, 4},
                                                                        {"speed", 0, 20},
                                                                        {"size", 0.1, 1},
                                                                        {"count", 1, 200},
                                                                        {"abreast", 1, 16}}) {
        const double between = draws.between(least, most);
        text += fmt::format("{} = {}\n", key, std::array{least, most, std::ceil(between)}[draws.below(3)]);
    }
    CAPTURE(text);
    const auto level = levelWith("4,obstacle,0,0,simon", seed, text);
    REQUIRE(level->challengeTable().troubles().empty());
    CHECK(autoplayed(level).tally().damage == 0);
}

} // namespace
} // namespace tactus::arrows
