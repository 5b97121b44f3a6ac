#include "app/editor/memory.h"
#include "editor-core/document/archive.h"
#include "tests/support/levels.h"
#include "tests/window/play_driver.h"

#include <QComboBox>
#include <QListView>

namespace tactus {
namespace {

TEST_CASE_METHOD(Playing<LevelDriver>,
                 "A playtest goes to a tester, and their misses, notes and answers come back") {
    folder.writeClicks("private/track.wav", 3, {1});
    open("level.txt",
         "# SONG: private/track.wav\n" + levelHead +
             "1,arrow,up,6,normalarrow\n2,arrow,left,6,normalarrow\n900,arrow,up,6,normalarrow\n");
    const Scratch testers;
    const auto playtest = testers.path("try.tactus-playtest");
    answer("Make it…");
    answer(pathText(playtest));
    command("Make a playtest");
    waitUntil([&] { return std::filesystem::exists(playtest); });
    CHECK_THAT(Archive::open(playtest)->bytesOf("chart.txt").value(), !Catch::Contains("private"));

    window.documents().open(playtest);
    settle();
    REQUIRE(session() != nullptr);
    CHECK(transport().songLength() == Seconds{3});
    playUntil(1.4);
    press("N");
    type("<b>too</b> fast, R2");
    press("Return");
    press("Esc");
    type("Ann/B");
    press("Tab Tab");
    type("Mostly");
    answer("out.tactus-results");
    choose("Save results…");
    waitForDisk();

    window.documents().drop(testers.path("out.tactus-results"));
    waitForDisk();
    REQUIRE(editor().workspace().home() == folder.path("level.txt"));
    CHECK(marks() == Marks{{1, 1}});
    const auto shownRows = [&] {
        const QAbstractItemModel* model = window.findChild<QListView*>("plays")->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) rows << model->index(row, 0).data().toString();
        return rows.join('|').toStdString();
    };
    const std::string rows = "Ann/B (new): Mostly|Ann/B: <b>too</b> fast, R2|Missed: Ann/B";
    CHECK(shownRows() == rows);

    window.documents().drop(testers.path("out.tactus-results"));
    waitForDisk();
    CHECK(shownRows() == rows);
    log().showTester("");
    CHECK(shownRows().empty());
    log().showTester("Ann/B");
    editor().visit(log().marks().front());
    REQUIRE(session() != nullptr);
    playUntil(1.35);
    CHECK(play().tally().missed == 1);
}

TEST_CASE_METHOD(Playing<LevelDriver>, "A chart's plays follow it to a new name") {
    openEvents("1,arrow,left,6,normalarrow\n900,arrow,up,6,normalarrow\n");
    press("F5");
    playUntil(0.9);
    press("Esc");
    answer("other.txt");
    press("Ctrl+Shift+S");
    waitForDisk();
    window.documents().open(folder.path("other.txt"));
    waitForDisk();
    CHECK(marks() == Marks{{0.5, 1}});
}

TEST_CASE_METHOD(Playing<LevelDriver>,
                 "A damaged playtest or results file is a banner, and the work stays open") {
    openEvents("1,arrow,left,6,normalarrow\n");
    window.documents().open(folder.write("a.tactus-playtest", "text"));
    CHECK(hasBanner("file.open"));
    window.documents().open(folder.write("a.tactus-results", "text"));
    CHECK(hasBanner("file.playtest"));
    CHECK(editor().workspace().home() == folder.path("level.txt"));
}

} // namespace
} // namespace tactus
