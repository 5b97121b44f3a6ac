#include "app/songs/songs.h"
#include "editor-core/document/check_context.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

TEST_CASE("An export is clean and sorted, and keeps comments with their events") {
    const Scratch folder;
    const auto level = levelFrom(
        "\xEF\xBB\xBFTitle\r\n#bpm 92,5\r\n9;Arrow;UP;5,50;normalarrow\r\n# intro\r\n2,obstacle,wallhole");
    const Exported exported = exportForGame(*level, {}, folder.path("out.txt")).value();
    CHECK(folder.read("out.txt") == "# Unread: Title\n# BPM: 92.5\n# OFFSET: 0\n# DIRECTIONS: 4\n\n"
                                    "# intro\n2,obstacle,0,0,wallhole\n9,arrow,up,5.5,normalarrow\n");
    CHECK_THAT(exported.notes.at(0), Catch::Contains("Line 1"));
}

TEST_CASE("An export has whole beats, and a song shifted so that they still land on the music") {
    const auto [head, writtenBeat, clicks, exportedBeat] =
        GENERATE(table<std::string, double, std::vector<double>, double>({
            {"# GRID START: 0.2", 4.4, {2.2}, 4},       // silence is trimmed
            {"# GRID START: 0.7", 5.4, {0.1, 2.7}, 6},  // sound never is
            {"# GRID START: -0.1", 3.8, {0.1, 1.9}, 4}, // padded
            {"# GRID START: 1.2", 0.4, {0.2}, 0},       // an event before the grid's beat 0
            {"# OFFSET: 0.2", 4, {2.2}, 4},
        }));
    CAPTURE(head);
    const Scratch folder;
    const auto song = folder.writeClicks("song.wav", 4, clicks);
    const std::string untouched = folder.read("song.wav");
    folder.write("out song.wav", "someone else's");
    const auto level =
        levelFrom(fmt::format("# BPM: 120\n{}\n{},arrow,up,5,normalarrow\n", head, writtenBeat));

    const Exported exported = exportForGame(*level, songForExport(song), folder.path("out.txt")).value();
    const auto result = levelFrom(folder.read("out.txt"));
    CHECK(eventsOf(*result).at(0).beat == exportedBeat);
    CHECK(result->check({}).empty());
    CHECK(result->header().gridStart == Seconds{});
    REQUIRE(exported.written.at(1) == folder.path(result->songName()));
    const std::vector<double> shifted = Scratch::clicksIn(exported.written[1]);
    REQUIRE(shifted.size() == clicks.size());
    CHECK(shifted.back() == Approx(exportedBeat / 2).margin(0.00003));
    CHECK(folder.read("song.wav") == untouched);
    CHECK(folder.read("out song.wav") == "someone else's");
}

TEST_CASE("Exporting again replaces the song of the export before") {
    const Scratch folder;
    const auto song = folder.writeClicks("song.wav", 4, {0.1});
    for (const char* start : {"-0.1", "-0.2"}) {
        const auto level = levelFrom(fmt::format("# BPM: 120\n# GRID START: {}\n", start));
        CHECK(exportForGame(*level, songForExport(song), folder.path("out.txt")).value().written.at(1) ==
              folder.path("out song.wav"));
    }
    CHECK(Scratch::clicksIn(folder.path("out song.wav")).at(0) == Approx(0.3).margin(0.0001));
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path("")), {}) == 3);
}

TEST_CASE("An export copies no song where the grid starts with it") {
    const Scratch folder;
    const auto song = folder.writeClicks("music/song.wav", 1, {});
    CHECK(exportForGame(*levelFrom(levelHead), songForExport(song), folder.path("out.txt"))
              .value()
              .written.size() == 1);
    CHECK(levelFrom(folder.read("out.txt"))->songName() == "music/song.wav");
}

TEST_CASE("With no song at hand, an export folds the offset into the beats") {
    const Scratch folder;
    REQUIRE(exportForGame(*levelFrom("# BPM: 120\n# OFFSET: 0.25\n4,arrow,up,5,normalarrow\n"), {},
                          folder.path("out.txt")));
    CHECK_THAT(folder.read("out.txt"),
               Catch::Contains("# OFFSET: 0\n") && Catch::EndsWith("\n4.5,arrow,up,5,normalarrow\n"));
}

} // namespace
} // namespace tactus::arrows
