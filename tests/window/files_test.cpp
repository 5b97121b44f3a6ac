#include "app/editor/memory.h"
#include "tests/support/levels.h"
#include "tests/window/driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

const std::string oneArrow = "4,arrow,up,5,normalarrow\n";

void dropOn(Driver& driver, const std::filesystem::path& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(pathText(path))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.window, &enter);
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.window, &drop);
    driver.settle();
}

TEST_CASE_METHOD(LevelDriver, "A dropped song goes to a level that lacks one, and otherwise starts a level") {
    open("level.txt", "# BPM: 120\n# SONG: <b>gone</b>.ogg\n\n" + oneArrow);
    REQUIRE(hasBanner("song"));
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->text().contains("gone")) CHECK(label->textFormat() == Qt::PlainText);
    }
    dropOn(*this, folder.writeClicks("music/canción.wav", 5, {}));
    CHECK(text() == "# BPM: 120\n# SONG: music/canción.wav\n\n" + oneArrow);
    CHECK_FALSE(hasBanner("song"));
    CHECK_FALSE(transport().metronomeIsOn());

    answer("Save");
    dropOn(*this, folder.writeClicks("other.wav", 2, {}));
    CHECK_THAT(folder.read("level.txt"), Catch::Contains("canción"));
    CHECK(window.windowTitle().startsWith("other.txt"));
    CHECK(transport().songLength() == Seconds{2});
}

TEST_CASE_METHOD(LevelDriver, "A song that will not decode leaves the level open with a metronome") {
    folder.write("level.ogg", "not a song");
    openEvents(oneArrow);
    CHECK(hasBanner("song"));
    CHECK(transport().metronomeIsOn());
}

TEST_CASE_METHOD(LevelDriver,
                 "The song and the playhead are remembered when the game's editor has erased the comments") {
    folder.writeClicks("track.wav", 5, {});
    open("level.txt", "# BPM: 120\n# SONG: track.wav\n" + oneArrow);
    press("V");
    openEvents(oneArrow);
    CHECK(transport().songLength() == Seconds{5});
    CHECK(playheadBeat() == Approx(4));
}

TEST_CASE_METHOD(LevelDriver, "Banners mend an ignored offset and an untidy file, each in one step") {
    const std::string arrived = "# BPM: 120\n# OFFSET: 0.25\n\n4;arrow;up;5;normalarrow\n";
    open("level.txt", arrived);
    clickBanner("remedy.tidy");
    clickBanner("remedy.offset");
    CHECK(events() == "4.5,arrow,up,5,normalarrow\n");
    CHECK_FALSE(hasBanner("remedy.offset"));
    press("Ctrl+Z Ctrl+Z");
    CHECK(text() == arrived);
    CHECK(hasBanner("remedy.offset"));
}

TEST_CASE_METHOD(LevelDriver, "A file that cannot be opened or saved costs no work") {
    open("here/level.txt", levelHead + oneArrow);
    open("notes.txt", "Dear diary");
    CHECK(hasBanner("file.open"));
    press("Ctrl+A K");
    std::filesystem::remove_all(folder.path("here"));
    press("Ctrl+S");
    CHECK(window.isWindowModified());
    answer(pathText(folder.path("rescued.txt")));
    clickBanner("file.save");
    CHECK(folder.read("rescued.txt") == levelHead + "4.25,arrow,up,5,normalarrow\n");
    CHECK_FALSE(hasBanner("file.save"));
}

TEST_CASE_METHOD(LevelDriver, "Save as into another folder keeps the song") {
    folder.writeClicks("track.wav", 5, {});
    open("level.txt", "# BPM: 120\n# SONG: track.wav\n");
    std::filesystem::create_directory(folder.path("levels"));
    answer(pathText(folder.path("levels/copy.txt")));
    press("Ctrl+Shift+S");
    CHECK(folder.read("levels/copy.txt") == "# BPM: 120\n# SONG: ../track.wav\n");
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(LevelDriver, "Saving the demo asks where, and takes its song along") {
    const auto demoText = [] {
        return readFile(TACTUS_SOURCE_DIR "/resources/demo/level.txt", mostChartBytes).value();
    };
    const std::string before = demoText();
    window.documents().openDemo();
    press("Ctrl+A K");
    answer(pathText(folder.path("mine.txt")));
    press("Ctrl+S");
    CHECK(demoText() == before);
    CHECK(transport().song()->path() == folder.path("mine.ogg"));
    CHECK(levelFrom(folder.read("mine.txt"))->songName() == "mine.ogg");
}

TEST_CASE_METHOD(LevelDriver, "Export for the game writes a copy and its song, and leaves the level open") {
    folder.writeClicks("level.wav", 4, {2.2});
    openEvents(oneArrow);
    fill("offset", "200");
    answer(pathText(folder.path("game.txt")));
    press("Ctrl+E");
    waitUntil([&] { return std::filesystem::exists(folder.path("game.txt")); });
    CHECK_THAT(folder.read("game.txt"), Catch::EndsWith("\n" + oneArrow));
    CHECK(Scratch::clicksIn(folder.path("game song.wav")) == std::vector{2.0});
    CHECK(window.isWindowModified());
}

TEST_CASE_METHOD(LevelDriver, "What is typed in a field is saved, and nonsense is not taken") {
    openEvents(oneArrow);
    fill("bpm", "fast");
    CHECK(window.findChild<QLineEdit*>("bpm")->text() == "120");
    press("F4");
    type("125,89");
    press("Ctrl+S");
    CHECK_THAT(folder.read("level.txt"), Catch::StartsWith("# BPM: 125.89\n"));
}

TEST_CASE_METHOD(LevelDriver, "Quitting asks about unsaved work") {
    openEvents(oneArrow);
    press("Ctrl+B");
    answer("Cancel");
    press("Esc Esc Ctrl+Q");
    REQUIRE(window.isVisible());
    answer("Save");
    press("Ctrl+Q");
    CHECK_FALSE(window.isVisible());
    CHECK_THAT(folder.read("level.txt"), Catch::Contains("BOOKMARKS"));
}

} // namespace
} // namespace tactus
