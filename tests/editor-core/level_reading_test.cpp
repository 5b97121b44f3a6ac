#include "editor-core/arrows/challenges.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "editor-core/editing/edits.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

namespace tactus::arrows {
namespace {

const std::string cleanLevel = "# BPM: 92.5\n4.5,arrow,left,6.5,delayedarrow\n10,pattern,easy,2,6.5\n"
                               "34,obstacle,0,0,simplelanedodger\n";

TEST_CASE("Every field of a level is read") {
    const auto level = levelFrom(
        "# Saved by Level Editor\n# OFFSET: 0.25\n# DIRECTIONS: 8 ways\n# SONG: a: b.ogg\n" + cleanLevel);
    CHECK(level->header().bpm() == 92.5);
    CHECK(level->header().ignoredOffset == Seconds{0.25});
    CHECK(level->header().directions == 8);
    CHECK(level->songName() == "a: b.ogg");
    CHECK(eventsOf(*level) ==
          std::vector<Event>{
              {.beat = 4.5,
               .speed = 6.5,
               .kind = EventKind::Arrow,
               .direction = Direction::Left,
               .type = ArrowType::Delayed},
              {.beat = 10, .speed = 6.5, .length = 2, .kind = EventKind::Pattern},
              {.beat = 34, .challenge = findChallenge("simplelanedodger"), .kind = EventKind::Challenge}});
    // The game ignores OFFSET.
    CHECK(level->extent()->start.value == Approx(4.5 * 60 / 92.5));
    CHECK(challenges().size() == 32);
}

TEST_CASE("The last tempo above the first event wins") {
    CHECK(levelFrom("# BPM: 90\n# bpm of the song: 100\n1,arrow,up,5,normalarrow\n# BPM: 110\n")
              ->header()
              .bpm() == 100);
}

TEST_CASE("Forms that the game reads need no tidying") {
    const auto level = levelFrom(GENERATE(
        "# "
        "bpm:92.5\r4.5,ARROW,Left,6.5,DelayedArrow\r10,Pattern,0,2,6.5\r34,OBSTACLE,x,0,SimpleLaneDodger",
        "\xEF\xBB\xBF  # BPM: 92.5 \r\n\r\n 4.50 ,\tarrow , "
        "left,+6.5,delayedarrow,,\r\n34,obstacle,0,0,simplelanedodger,note\r\n"
        "# BPMs drift here\r\n1e1,pattern,easy,2,6.5\r\n"));
    CHECK(eventsOf(*level) == eventsOf(*levelFrom(cleanLevel)));
    CHECK(level->header().bpm() == 92.5);
    CHECK(level->remedies().empty());
}

TEST_CASE("A level as people save it gives the clean level's events, an error, and a tidy that mends it") {
    const std::string text = GENERATE(
        "# BPM: "
        "92,5\n4,5,arrow,left,6,5,delayedarrow\n10,pattern,easy,2,6,5\n34,obstacle,0,0,simplelanedodger\n",
        "# BPM: "
        "92,5;;;;\n;;;;\n4,5;arrow;left;6,5;delayedarrow\n10;pattern;easy;2;6,5;;\n34;obstacle;;;"
        "simplelanedodger\n",
        "# BPM: "
        "92.5\t\t\n4.5\tarrow\tleft\t6.5\tdelayedarrow\n10\tpattern\teasy\t2.0\t6."
        "5\n34\tobstacle\tsimplelanedodger\t\t\n",
        "#BPM = 92.5\n4.5  arrow left 6.5 delayedarrow\n10 pattern easy 2 6.5\n34, obstacle, "
        "simplelanedodger\n",
        "\"# BPM: "
        "92,5\",\"\",\"\"\n\"4,5\",\"arrow\",\"left\",\"6,5\",\"delayedarrow\"\n\"10,pattern,easy,2,6."
        "5\"\n"
        ",34,obstacle,0,0,simplelanedodger;\n",
        "My level\nBPM: "
        "92.5\nbeat,kind,direction,speed,type\n34,obstacle,0,0,simplelanedodger\n10,pattern,easy,2,6.5\n"
        "4.5,arrow,left,6.5,delayedarrow\n",
        "4.5,arrow,left,6.5,delayedarrow\n10,pattern,easy,2,6.5\n34,obstacle,0,0,simplelanedodger\n# BPM: "
        "92.5\n",
        "# "
        "BPM:,92.5,,,\n,,,,\n4.5,arrow,left\xC2\xA0,6.5,delayedarrow,\n10,pattern,easy,2,6.5\n34,obstacle,"
        "0,simplelanedodger\n");
    CAPTURE(text);
    const auto level = levelFrom(text);
    const std::vector<Event> clean = eventsOf(*levelFrom(cleanLevel));
    CHECK(level->header().bpm() == 92.5);
    CHECK(eventsOf(*level) == clean);
    CHECK(level->document().toBytes() == text);
    CHECK_FALSE(level->check({}).empty());
    REQUIRE(level->remedies().size() == 1);

    level->apply(level->mend(level->remedies().front().key).patch);
    const auto tidied = levelFrom(level->document().toBytes());
    CHECK(tidied->header().bpm() == 92.5);
    CHECK(eventsOf(*tidied) == clean);
    CHECK(tidied->check({}).empty());
    CHECK(level->remedies().empty());
}

TEST_CASE("Tidying keeps an unreadable line as a comment that is no header") {
    const auto level = levelFrom(levelHead + "offset notes\n");
    level->apply(level->mend("tidy").patch);
    CHECK(level->document().toBytes() == levelHead + "# Unread: offset notes\n");
}

TEST_CASE("Text with neither tempo nor events is no level") {
    const Scratch folder;
    CHECK_THAT(openChart(folder.write("notes.txt", "Dear diary\n")).error(),
               Catch::Contains("notes.txt: it is not a Violet Rush level"));
}

TEST_CASE("Real levels save byte for byte, and moving one arrow changes only its line") {
    const auto folder = sharedData("levels");
    if (!folder) return;
    int levels = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
        if (entry.path().extension() != ".txt") continue;
        CAPTURE(entry.path());
        ++levels;
        const std::string bytes = readFile(entry.path(), mostChartBytes).value();
        Workspace workspace(openChart(entry.path()).value());
        const Chart& chart = workspace.chart();
        CHECK(chart.document().toBytes() == bytes);
        CHECK(std::ranges::count(chart.check({}), Severity::Error, &Problem::severity) == 0);
        for (const LineId event : allEvents(chart)) {
            for (const double beats : {0.25, -2.5, 9.0}) {
                workspace.perform("Move", moveBy(chart, {event}, {beats}, 4));
                REQUIRE(countDifferingLines(bytes, chart.document().toBytes()) == 2);
                workspace.undo();
            }
        }
        CHECK(chart.document().toBytes() == bytes);
    }
    CHECK(levels > 0);
}

} // namespace
} // namespace tactus::arrows
