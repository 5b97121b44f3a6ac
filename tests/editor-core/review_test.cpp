#include "editor-core/catch/map.h"
#include "editor-core/editing/edits.h"
#include "editor-core/playtest/review.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/songs_folder.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

using ReadNotes = std::vector<std::string>;

/// Salad is the active one.
Workspace reviewedSet() {
    std::vector<OpenFile> files;
    for (const char* const version : {"Salad", "Rain", "Ann's Platter"}) {
        const MapAbout map{.version = version,
                           .objects = "1,1,1000,5,0\n2,1,1500,1,0\n3,1,2000,1,0\n4,1,9000,1,0\n"};
        files.push_back({.chart = osu::Map::fromBytes(mapAbout(map)).value(), .path = version});
    }
    return Workspace(std::move(files));
}

/// Each as its file's index, its stamps and its text.
ReadNotes notesIn(const std::string& text, const Workspace& workspace = reviewedSet()) {
    const PastedReview review = readReview(text, workspace).value();
    ReadNotes notes;
    for (std::size_t file = 0; file < review.notes.size(); ++file) {
        for (const ReviewNote& note : review.notes[file]) {
            std::string row = std::to_string(file);
            for (const Stamp& stamp : note.stamps) row += '|' + stamp.text;
            notes.push_back(row + "> " + note.text);
        }
    }
    return notes;
}

TEST_CASE("A review's stamps are found in every form that people paste") {
    const auto [text, note] = GENERATE(table<std::string, std::string>({
        {"01:23:456 (2,3) - far", "0|01:23:456 (2,3)> 01:23:456 (2,3) - far"},
        {"\xEF\xBB\xBF- [ ] 01:23:456\xC2\xA0(2, 3) far\r\n", "0|01:23:456 (2,3)> 01:23:456 (2, 3) far"},
        {"1. **00:01:000** and 00:02:000 (3), as 00:01:000",
         "0|00:01:000|00:02:000 (3)> **00:01:000** and 00:02:000 (3), as 00:01:000"},
        {"osu://edit/00:01:500%20(2,3) far", "0|00:01:500 (2,3)> 00:01:500 (2,3) far"},
        {"<osu://edit/00:01:500-(2)> far", "0|00:01:500 (2)> 00:01:500-(2) far"},
        {"* [00:01:500 (2)](osu://edit/00:01:500%20(2)) far", "0|00:01:500 (2)> 00:01:500 (2) far"},
        {"[list][*][b]00:01:500 (2)[/b] far[/list]", "0|00:01:500 (2)> 00:01:500 (2) far"},
        {"[09:15] Ann: 00:01:500 far", "0|00:01:500> Ann: 00:01:500 far"},
        {"09:15 Ann: 00:01:500 far", "0|00:01:500> Ann: 00:01:500 far"},
        {"Ann — Today at 9:15\n00:01:500 far", "0|00:01:500> 00:01:500 far"},
        {"00:01:500\n00:01:500 (2) - far\n2 hours ago\nReply", "0|00:01:500 (2)> 00:01:500 (2) - far"},
        {"00:01:500 (2) -\n\nfar", "0|00:01:500 (2)> 00:01:500 (2) -\nfar"},
        {"Back at 3:45 pm or 21:30, 1/4 is 1:4", "0> Back at 3:45 pm or 21:30, 1/4 is 1:4"},
        {"**too hard**", "0> **too hard**"},
    }));
    CHECK(notesIn(text) == ReadNotes{note});
}

TEST_CASE("A review's lines make notes, under the difficulty that its headings name") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    const QString text = "Nice set.\nReally.\n\n"
                         "## Rain (4.2*)\n- 00:01:000 one\n  - or two\n\n  or three\n- No stamp\n"
                         "### General\n00:02:000 two\nand more\n00:03:000 three\n"
                         "**platter:**\n00:04:000 four\n"
                         "[Overdose]\n00:05:000 five\n"
                         "General\n[Rain] 00:06:000 six\n00:07:000 seven\n"
                         "A - T (C) [Rain]\n00:08:000 eight";
    const std::string pasted = QString(text).replace("\n", ending.c_str()).toStdString();
    CHECK(notesIn(pasted) == ReadNotes{"0> Nice set.\nReally.", "0> 00:05:000 five",
                                       "0|00:07:000> 00:07:000 seven",
                                       "1|00:01:000> 00:01:000 one\nor two\nor three", "1> No stamp",
                                       "1|00:02:000> 00:02:000 two\nand more", "1|00:03:000> 00:03:000 three",
                                       "1|00:06:000> [Rain] 00:06:000 six", "1|00:08:000> 00:08:000 eight",
                                       "2|00:04:000> 00:04:000 four"});
    CHECK(readReview(pasted, reviewedSet())->strangers == ReadNotes{"Overdose"});
}

TEST_CASE("A stamp leads to its time and its events") {
    const Workspace set = reviewedSet();
    const std::vector<LineId> fruit = set.chart().eventsIn(allTime);
    const auto stamps = readReview("00:01:500 (2,3) 00:02:000 00:03:000 (4)", set)->notes[0].at(0).stamps;
    CHECK(stamps.at(0).time == osu::songTime(1500));
    CHECK(eventsOf(stamps.at(0), set.chart()) == Selection{fruit[1], fruit[2]});
    CHECK(eventsOf(stamps.at(1), set.chart()) == Selection{fruit[2]});
    CHECK(eventsOf(stamps.at(2), set.chart()).empty());

    const Workspace level = workspaceFrom(levelHead + "125,arrow,up,6,normalarrow\n");
    CHECK(notesIn("[Hard]\n1:02.5 late\n0:45 chorus: dull\n1:03,250", level) ==
          ReadNotes{"0|01:02:500> 1:02.5 late", "0|00:45:000> 0:45 chorus: dull", "0|01:03:250> 1:03,250"});
    const Stamp clock = readReview("1:02.5 late", level)->notes[0].at(0).stamps.at(0);
    CHECK(clock.time == Seconds{62.5});
    CHECK(eventsOf(clock, level.chart()).size() == 1);
}

TEST_CASE("An empty or absurd review is refused") {
    const auto [piece, count, cause] = GENERATE(table<std::string, int, std::string>({
        {" \n---\n", 1, "no notes"},
        {"long words\n", 100'000, "1 MB"},
        {"a\n", 20'001, "20000 lines"},
        {"[0:01 (", 2000, "line 1 is longer"},
        {"0:01 0:02\n", 5001, "10000 timestamps"},
    }));
    CHECK_THAT(readReview(QByteArray(piece.c_str()).repeated(count).toStdString(), reviewedSet()).error(),
               Catch::Contains(cause));
}

TEST_CASE("A review is kept once, and answered across its difficulties in its own order") {
    const Scratch folder;
    const PlayStore salad(folder.path("salad"));
    const PlayStore rain(folder.path("rain"));
    const PastedReview pasted =
        readReview("[Rain]\n00:01:000 - far\nvery\n[Salad]\n00:02:000 - near\n00:03:000 - dull",
                   reviewedSet())
            .value();
    CHECK(salad.add({5, "R", pasted.notes[0]}) == 2U);
    CHECK(rain.add({5, "R", pasted.notes[1]}) == 1U);
    CHECK(salad.add({6, "Again", pasted.notes[0]}) == 0U);
    REQUIRE(rain.put(Response{{5, 0}, true}));
    REQUIRE(salad.put(Response{{5, 1}, false, "It is meant."}));
    CHECK(replyTo(5, {salad.load(), rain.load()}) ==
          "## Rain\n\n> 00:01:000 - far\n> very\n\nDone.\n\n"
          "## Salad\n\n> 00:02:000 - near\n\nIt is meant.\n\n> 00:03:000 - dull\n\nStill open.");
    CHECK_THAT(folder.read("rain/review-5.json"), Catch::Contains("\"format\":1"));

    rain.forget("R");
    CHECK(std::filesystem::is_empty(rain.folder()));
}

TEST_CASE("Notes stored before there were reviews open whole, and newer results leave them ticked off") {
    const Scratch folder;
    const std::string stored =
        R"({"answers":[{"question":"Fun?","text":"Yes"}],"begunAt":7,"format":1,"isReturning":false,)"
        R"("notes":[{"text":"fast","time":1.5}],"signature":"Ann","tester":"Ann"})";
    folder.write("plays/feedback-7.json", stored);
    folder.write("plays/review-8.json", R"({"format":2})");
    const PlayStore store(folder.path("plays"));
    const Feedback words{7, "Ann", "Ann", false, {{{1.5}, "fast"}}, {{"Fun?", "Yes"}}};
    CHECK(store.load().feedback == std::vector{words});
    CHECK(store.load().reviews.empty());
    REQUIRE(store.put(Response{{7, 0}, true}));
    REQUIRE(store.put(words));
    CHECK(store.load().responseTo({7, 0}).isDone);
    CHECK(folder.read("plays/feedback-7.json") == stored);
}

} // namespace
} // namespace tactus
