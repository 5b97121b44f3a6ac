#include "app/editor/memory.h"
#include "tests/support/levels.h"
#include "tests/support/songs_folder.h"
#include "tests/window/driver.h"
#include "widgets/start/set_browser.h"
#include "widgets/start/start_page.h"

#include <QLabel>
#include <QListView>
#include <QMimeData>
#include <QTest>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

struct Starting : LevelDriver {
    StartPage& page() { return static_cast<StartPage&>(*window.findChild<QWidget*>("start")); }
    void waitForScan() {
        waitUntil([&] { return !page().browser().isScanning(); });
    }
    std::string marked() {
        return window.findChild<QListView*>("sets")->currentIndex().data().toString().toStdString();
    }
    std::string label(const char* name) { return page().findChild<QLabel*>(name)->text().toStdString(); }
    std::string openName() { return editor().workspace().active().path.filename().string(); }

    void dropOn(const char* part, const std::filesystem::path& path) {
        const auto* target = page().findChild<QWidget*>(part);
        const QPoint point = target->mapTo(&page(), target->rect().center());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(path))});
        QDragEnterEvent enter(point, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&page(), &enter);
        QDropEvent drop(point, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&page(), &drop);
        settle();
    }
};

TEST_CASE_METHOD(Starting, "The start page finds a difficulty by keys alone, and remembers its folder") {
    writeSongsFolder(folder.path("Songs"), 30);
    window.start().showFirst();
    press("Esc");
    REQUIRE(page().isVisible());
    answer(pathText(folder.path("Songs")));
    press("Return");
    waitForScan();
    CHECK(label("status") == "30 in Songs");
    type("song amber");
    CHECK(marked() == "Amber Amber Song 0 [Cup] catch");
    press("Down Right Right Left");
    CHECK(marked() == "Amber Night Song 11 [Salad] catch");
    press("Return");
    CHECK(openName() == "Amber Night Song 11 [Salad].osu");
    CHECK(editor().workspace().files().size() == 4);
    CHECK((page().isHidden() && timeline().hasFocus()));

    folder.write("Songs/new/a.osu", mapAbout({"Amber A song"}));
    press("Alt+Home");
    waitForScan();
    CHECK(marked() == "Amber Night Song 11 [Salad] catch");
    type("a song rain");
    CHECK(marked() == "Amber A song [Rain] catch");

    MainWindow next;
    next.start().showFirst();
    next.show();
    waitUntil([&] { return next.findChild<QLabel*>("status")->text() == "31 in Songs"; });
}

TEST_CASE_METHOD(Starting, "The start page leaves the work open, and keeps its keys from it") {
    open("first.txt", levelHead);
    open("<b>gone.txt", levelHead);
    openEvents("1,arrow,up,6,normalarrow\n");
    std::filesystem::remove(folder.path("<b>gone.txt"));
    press("Ctrl+A K");
    const std::string edited = text();
    press("Alt+Home Ctrl+R Del Ctrl+Z Down");
    answer("Discard");
    press("Return");
    CHECK_THAT(label("message"), Catch::StartsWith("Cannot open") && Catch::Contains("<b>gone.txt"));
    press("Esc");
    CHECK(page().isHidden());
    CHECK(text() == edited);

    press("Ctrl+Z Alt+Home Ctrl+R End Return");
    CHECK(openName() == "first.txt");
}

TEST_CASE_METHOD(Starting, "A song dropped on the start page begins the game that the user chooses") {
    const auto song = folder.writeClicks("tune.wav", 1, {});
    window.start().showFirst();
    settle();
    SECTION("on its tile") {
        dropOn("newLevel", song);
        CHECK(openName() == "tune.txt");
    }
    SECTION("elsewhere") {
        dropOn("search", song);
        REQUIRE(page().isVisible());
        answer(pathText(folder.path()));
        press("Tab Return");
        waitUntil([&] { return page().isHidden(); });
        CHECK(editor().view().game() == Game::Catch);
    }
}

TEST_CASE_METHOD(Starting, "Nothing that is added to the demo is saved into the program's own folder") {
    const std::filesystem::path demo = TACTUS_SOURCE_DIR "/resources/demo";
    const auto countIn = [](const std::filesystem::path& path) {
        return std::distance(std::filesystem::directory_iterator(path), {});
    };
    const auto before = countIn(demo);
    window.documents().open(demo);
    command("New difficulty as a copy");
    REQUIRE(editor().workspace().active().needsPath);
    answer(pathText(folder.path("mine.osu")));
    press("Ctrl+S");
    CHECK(countIn(demo) == before);
    // Two maps, the song and the background.
    CHECK(countIn(folder.path()) == 4);
    CHECK_FALSE(window.isWindowModified());
    for (const OpenFile& file : editor().workspace().files()) {
        CHECK(isSameFile(file.path.parent_path(), folder.path()));
        CHECK(file.chart->songName() == "mine.ogg");
    }
}

} // namespace
} // namespace tactus
