#include "tests/support/songs_folder.h"
#include "tests/window/map_driver.h"
#include "tests/window/play_driver.h"

#include <QClipboard>
#include <QLabel>
#include <QListView>

namespace tactus {
namespace {

struct Reviewing : Playing<MapDriver> {
    void openSet() {
        const std::string fruit = "100,1,1000,5,0\n200,1,1500,1,0\n300,1,2000,1,0\n";
        folder.writeClicks("song.wav", 5, {});
        folder.write("A - T (C) [Salad].osu", mapAbout({.version = "Salad", .objects = fruit}));
        open("A - T (C) [Rain].osu", mapAbout({.objects = fruit + "400,1,3000,1,0\n"}));
    }
    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press("Ctrl+Shift+V");
        waitForDisk();
    }
    void nextDifficulty() {
        press("Ctrl+Tab");
        waitForDisk();
    }
    std::string progress() { return window.findChild<QLabel*>("notesDone")->text().toStdString(); }
    double playhead() { return std::round(osu::mapTime(transport().position())); }
};

TEST_CASE_METHOD(Reviewing, "A pasted review is stepped through, ticked off and answered by keys") {
    openSet();
    const std::string before = text();
    paste("<b>Nice</b>\r\n\r\n[Rain]\r\n- 00:01:500 (2,3) - far, as 00:03:000 (4)\r\n- 00:02:000 - "
          "clap\r\n[Salad]\r\n00:01:000 (1) - hm");
    CHECK(progress() == "0 of 3 done");
    CHECK(marks(PlayMark::Kind::Note).size() == 3);

    press("Alt+N Alt+X");
    CHECK(playhead() == 1500);
    CHECK(editor().selection().size() == 2);
    press("Alt+N Alt+N");
    CHECK(playhead() == 3000);
    press("Alt+B Alt+A");
    type("No, 2 x");
    press("Return");
    CHECK(timeline().hasFocus());
    press("Alt+X");
    CHECK(playhead() == 3000);
    CHECK(progress() == "2 of 3 done");
    CHECK(text() == before);

    command("Copy the reply");
    waitForDisk();
    CHECK(QGuiApplication::clipboard()->text().toStdString() ==
          "> <b>Nice</b>\n\nDone.\n\n## Rain\n\n> 00:01:500 (2,3) - far, as 00:03:000 (4)\n\nStill open.\n\n"
          "> 00:02:000 - clap\n\nNo, 2 x\n\n## Salad\n\n> 00:01:000 (1) - hm\n\nStill open.");

    window.documents().open(folder.path("A - T (C) [Rain].osu"));
    waitForDisk();
    CHECK(progress() == "2 of 3 done");
    nextDifficulty();
    CHECK(progress() == "0 of 1 done");
}

TEST_CASE_METHOD(Reviewing, "Notes follow every difficulty through a rename and its undo") {
    openSet();
    paste("[Salad]\n00:01:000 - one");
    REQUIRE(editor().changeSetting("title", "Other"));
    REQUIRE(editor().workspace().files()[0].path.filename() == "A - Other (C) [Salad].osu");
    nextDifficulty();
    REQUIRE(progress() == "0 of 1 done");
    press("Alt+N Alt+X Ctrl+Z");
    waitForDisk();
    editor().activate(0);
    waitForDisk();
    CHECK(progress() == "1 of 1 done");
}

TEST_CASE_METHOD(Reviewing,
                 "A click on its box ticks a tester's note off, and a review can be forgotten alone") {
    openSet();
    log().setOwnFeedback({.begunAt = 1, .notes = {{{1}, "fast"}}});
    paste("00:02:000 - clap");
    paste("00:02:000 - clap");
    const auto* list = window.findChild<QListView*>("plays");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {14, 12});
    CHECK(progress() == "1 of 2 done");
    CHECK(log().notes().at(0).response.isDone);

    log().showTester(log().notes().at(1).tester);
    answer("Forget");
    command("Forget the shown");
    waitForDisk();
    nextDifficulty();
    nextDifficulty();
    CHECK(progress() == "1 of 1 done");
}

} // namespace
} // namespace tactus
