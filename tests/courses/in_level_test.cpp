#include "editor-core/arrows/for_game.h"
#include "editor-core/arrows/level_line.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "tests/courses/worlds.h"
#include "tests/rush/plays.h"
#include "tests/support/scratch.h"

namespace tactus::arrows::courses {
namespace {

/// From 8 s to 24 s.
const std::string runnerLine = "16,obstacle,32,2,runner,7\n";

/// "4 tactus-only, 5 inside-course"
std::string rulesBroken(const Level& level) {
    std::string all;
    for (const Problem& problem : level.check({}))
        all += fmt::format("{}{} {}", all.empty() ? "" : ", ", level.document().lineNumber(problem.line),
                           problem.rule);
    return all;
}

std::string lastLineOf(const Level& level) {
    return std::string(level.document().line(level.events().back().id).text());
}

std::vector<double> spanEnds(const Level& level) {
    std::vector<double> ends;
    for (const PlacedCourse& course : coursesIn(level, {{}, endOfPlay}))
        ends.insert(ends.end(), {course.span.start.value, course.span.end.value});
    return ends;
}

TEST_CASE("A course's line is read however it was saved, and tidied to one form") {
    const auto [text, tidy, flaw] = GENERATE(table<std::string, std::string, Flaw>({
        {"16,obstacle,32,2,runner,7", "16,obstacle,32,2,runner,7", Flaw::None},
        {"16, Obstacle, 0, 0, RUNNER,,", "16,obstacle,0,0,runner", Flaw::None},
        {"16,5;obstacle;32;2;runner;7", "16.5,obstacle,32,2,runner,7", Flaw::Separator},
        {"16,obstacle,runner", "16,obstacle,0,0,runner", Flaw::ShortChallenge},
        {"16,obstacle,1e12,9,runner,-3", "16,obstacle,1024,5,runner", Flaw::CourseField},
        {"16,obstacle,12.4,nan,runner,x", "16,obstacle,12,0,runner", Flaw::CourseField},
    }));
    CHECK(tidyText(text) == tidy);
    CHECK(parseLine(text).flaw == flaw);
}

TEST_CASE("The inspector sets a course's length, difficulty and seed") {
    const auto level = levelWith("16,obstacle,0,0,wallhole\n");
    const Selection line{level->events().front().id};
    const auto set = [&](const char* key, const char* value) {
        level->apply(level->setField(line, key, value).value().patch);
        return lastLineOf(*level);
    };
    CHECK(set("challenge", "Runner") == "16,obstacle,0,0,runner");
    CHECK(level->spanOf(*line.begin()).length() == Beats{32});
    CHECK(set("seed", "7") == "16,obstacle,0,0,runner,7");
    CHECK(set("course-length", "48") == "16,obstacle,48,0,runner,7");
    CHECK(set("difficulty", "5") == "16,obstacle,48,5,runner,7");
    CHECK(set("beat", "20") == "20,obstacle,48,5,runner,7");
    const std::vector<Field> fields = level->fieldsOf(line);
    CHECK(std::ranges::find(fields, "lasts", &Field::key)->value == "24 s");
    CHECK_FALSE(level->setField(line, "difficulty", "6"));
    CHECK_FALSE(level->setField(line, "seed", "1.5"));
    level->apply(level->paste(level->copy(line), {100})->patch);
    CHECK(lastLineOf(*level) == "100,obstacle,48,5,runner,7");
    level->apply(level->remove({level->events().back().id}).patch);
    CHECK(set("challenge", "Vertical beam") == "20,obstacle,0,0,verticalbeam");
    CHECK(level->courses().empty());
}

TEST_CASE("A course's own seed fixes it, and without one it follows the level's") {
    const auto seedOf = [](const std::string& line, std::uint64_t seed) {
        return courseIn(*levelWith(line, seed), {{}, endOfPlay})->spec.seed;
    };
    CHECK(seedOf(runnerLine, 1) == seedOf(runnerLine, 2));
    CHECK(seedOf("16,obstacle,0,0,runner", 1) != seedOf("16,obstacle,0,0,runner", 2));
}

TEST_CASE("Check names a course under its own rule, and says where it is not played as written") {
    CHECK(rulesBroken(*levelWith(runnerLine)) == "4 tactus-only");
    const auto brief = levelWith("0,obstacle,2,0,runner\n");
    CHECK(rulesBroken(*brief) == "4 tactus-only, 4 course-length");
    CHECK(spanEnds(*brief) == std::vector{0.0, 4.0});
    const auto crowded = levelWith("0,obstacle,0,0,runner\n10,obstacle,0,0,runner\n12,obstacle,0,0,runner\n");
    CHECK(rulesBroken(*crowded) ==
          "4 tactus-only, 4 overlapping-courses, 5 tactus-only, 5 overlapping-courses, 6 tactus-only");
    CHECK(spanEnds(*crowded) == std::vector{0.0, 5.0, 6.0, 22.0});
    CHECK(autoplayed(crowded).courseDriver().cleared() == 2);

    const auto misspelt = levelWith("16,obstacle,32,2,runer,7\n");
    misspelt->apply(misspelt->check({}).front().fix->make(*misspelt)->patch);
    CHECK(lastLineOf(*misspelt) + '\n' == runnerLine);
}

TEST_CASE("What a course covers is not played or heard, and check offers to delete it") {
    const auto level = levelWith(runnerLine + "12,obstacle,0,0,wallhole\n15,arrow,up,6,fastdurablearrow\n"
                                              "16,arrow,left,6,normalarrow\n30,arrow,up,6,normalarrow\n"
                                              "48,arrow,left,6,normalarrow\n");
    const Rush play = autoplayed(level);
    CHECK(play.tally().caught == 2);
    CHECK(play.tally().damage == 0);
    CHECK(level->soundsIn({{}, {99}}).size() == 2);
    CHECK(sceneAt(*level, {7.5}).hazards.empty());
    int deleted = 0;
    for (const Problem& problem : level->check({})) {
        if (problem.rule != "inside-course") continue;
        level->apply(problem.fix->make(*level)->patch);
        ++deleted;
    }
    CHECK(deleted == 3);
    CHECK(rulesBroken(*level) == "4 tactus-only");
    CHECK(autoplayed(level).tally() == play.tally());
}

TEST_CASE("Autoplay goes from any game's course to the arrows and challenges that touch it") {
    for (const Game& game : games()) {
        for (const std::string_view side : directionNames) {
            CAPTURE(game.name, side);
            const Rush play = autoplayed(levelWith(fmt::format(
                "10,obstacle,0,0,verticalbeam\n16,arrow,{0},6,normalarrow\n16,obstacle,16,2,{1},7\n"
                "32,arrow,{0},6,normalarrow\n32,obstacle,0,0,simplelanedodger\n",
                side, game.name)));
            CHECK(play.tally().caught == 2);
            CHECK(play.tally().damage == 0);
        }
    }
}

TEST_CASE("A course's keys are announced before it, and the usual ones before its end") {
    const Rush play(levelWith(runnerLine), {});
    const auto titles = [&](double from, double to) {
        std::string all;
        for (const Controls& controls : play.controlsIn({{from}, {to}})) all += "[" + controls.title + "]";
        return all;
    };
    CHECK(titles(2, 4) == "[]");
    CHECK(titles(6, 8.5) == "[][Runner]");
    CHECK(titles(10, 12) == "[Runner]");
    CHECK(titles(23, 25) == "[Runner][]");
    CHECK(titles(24, 26) == "[]");
}

TEST_CASE("A course gives a play its gems, and a tap between two ticks still jumps") {
    const auto level = levelWith("16,obstacle,32,4,runner,7\n");
    const Rush whole = autoplayed(level);
    CHECK(whole.gems() > 0);
    CHECK(autoplayed(level, {.start = {23}}).gems() == 0);
    CHECK(whole.summary().grade == "S");
    CHECK_FALSE(played(level, {{8.505, Button::Jump}}, {8.55}).scene().course->world->player.isOnGround);
}

TEST_CASE("A hundred thousand courses are checked within bounds") {
    const double apart = GENERATE(0.0, 8.0);
    std::string events;
    for (int i = 0; i < 100'000; ++i)
        events += fmt::format("{},obstacle,1024,1,runner,{}\n", i * apart, i + 1);
    const std::vector<Problem> problems = levelWith(events)->check({});
    CHECK(std::ranges::count(problems, "unproven", &Problem::rule) == int(apart > 0));
}

TEST_CASE("The export keeps a course's line, and says that the game skips it") {
    const Scratch folder;
    const Exported exported = exportForGame(*levelWith(runnerLine), {}, folder.path() / "out.txt").value();
    CHECK_THAT(readFile(exported.written.front(), 9999).value(), Catch::EndsWith(runnerLine));
    REQUIRE(exported.notes.size() == 1);
    CHECK_THAT(exported.notes.front(), Catch::Contains("will skip 1 course, the first on line 4 (runner)"));
}

} // namespace
} // namespace tactus::arrows::courses
