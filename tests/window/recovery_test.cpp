#include "app/editor/memory.h"
#include "tests/support/levels.h"
#include "tests/window/driver.h"
#include "widgets/editor/comparison.h"

#include <QPushButton>
#include <QSettings>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

class Survivor : public LevelDriver {
public:
    const std::string first = levelHead + "4,arrow,up,5,normalarrow\n";
    const std::string moved = levelHead + "4.25,arrow,up,5,normalarrow\n";
    const std::string theirs = "\xEF\xBB\xBF# BPM: 120\r\n9,arrow,down,5,normalarrow";
    const std::filesystem::path path = folder.write("level.txt", first);

    /// Another window moves the arrow, and ends without being closed.
    static void crashWhileEditing(const std::optional<std::filesystem::path>& file) {
        MainWindow other;
        if (file) other.documents().open(*file);
        for (const char* action : {"select.all", file ? "edit.later" : "bookmark.add"})
            other.findChild<QAction*>(action)->trigger();
    }

    void openLevel() {
        window.documents().open(path);
        settle();
    }

    void choose(const QString& label) {
        const auto buttons = window.findChildren<QPushButton*>();
        const auto button = std::ranges::find_if(
            buttons, [&](QPushButton* one) { return one->isVisible() && one->text() == label; });
        REQUIRE(button != buttons.end());
        (*button)->click();
        settle();
    }
};

TEST_CASE_METHOD(Survivor,
                 "Opening a file after a crash brings back the work, and offers the saved version") {
    crashWhileEditing(path);
    openLevel();
    CHECK(text() == moved);
    CHECK(window.isWindowModified());
    choose("Use the saved version");
    CHECK(text() == first);
    CHECK_FALSE(hasBanner("file.recovered"));
    press("Ctrl+Y Ctrl+S");
    openLevel();
    CHECK_FALSE(window.isWindowModified());
    press("Ctrl+Z");
    CHECK(text() == first);
}

TEST_CASE_METHOD(Survivor, "Work that was never saved is offered at the next start") {
    crashWhileEditing({});
    window.documents().offerUnsavedWork();
    settle();
    choose("Open it");
    CHECK(editor().chart().bookmarks().size() == 1);
    CHECK(window.isWindowModified());
}

TEST_CASE_METHOD(Survivor,
                 "A file that changed after the crash is shown as it is, with the work one undo away") {
    crashWhileEditing(path);
    folder.write("level.txt", theirs);
    openLevel();
    CHECK(text() == theirs);
    CHECK_FALSE(window.isWindowModified());
    choose("Compare");
    CHECK(editor().comparison().other()->document().toBytes() == moved);
    choose("Go to my work");
    CHECK(text() == moved);
}

TEST_CASE_METHOD(Survivor, "A change by another program is reloaded as one step, each time") {
    openLevel();
    for (const std::string& version : {theirs, moved}) {
        folder.write("level.txt", version);
        waitUntil([&] { return text() == version; });
        CHECK_FALSE(window.isWindowModified());
    }
    press("Ctrl+Z Ctrl+Z");
    CHECK(text() == first);
    CHECK(window.isWindowModified());
}

TEST_CASE_METHOD(Survivor, "With unsaved edits, the user chooses and both versions are kept") {
    openLevel();
    press("Ctrl+A K");
    folder.write("level.txt", theirs);
    press("Ctrl+S");
    CHECK(folder.read("level.txt") == theirs);
    window.findChild<QWidget*>("banner file.conflict")->hide();
    press("Ctrl+S");
    choose("Compare");
    CHECK(editor().comparison().other()->document().toBytes() == theirs);
    SECTION("theirs") {
        choose("Take theirs");
        CHECK(text() == theirs);
        CHECK_FALSE(window.isWindowModified());
        press("Ctrl+Z");
        CHECK(text() == moved);
    }
    SECTION("mine") {
        choose("Keep mine");
        press("Ctrl+S");
        CHECK(folder.read("level.txt") == moved);
        command("Earlier versions");
        choose("Restore it");
        CHECK(text() == theirs);
    }
    CHECK_FALSE(hasBanner("file.conflict"));
}

TEST_CASE_METHOD(Survivor, "A file that is emptied or deleted leaves the work open") {
    openLevel();
    folder.write("level.txt", "");
    waitUntil([&] { return hasBanner("file.conflict"); });
    std::filesystem::remove(path);
    waitUntil([&] { return hasBanner("file.gone"); });
    CHECK(window.isWindowModified());
    press("Ctrl+S");
    CHECK(folder.read("level.txt") == first);
}

TEST_CASE_METHOD(Survivor, "Work that a changed file has displaced is offered until it is back") {
    const auto mapNamed = [](const char* name) {
        return fmt::format(
            "osu file format v14\n[General]\nAudioFilename: a.ogg\nMode: 2\n[Metadata]\nTitle:T\nArtist:A\n"
            "Creator:C\nVersion:{}\n[TimingPoints]\n0,500\n[HitObjects]\n9,9,1000,1,0\n",
            name);
    };
    folder.write("set/A - T (C) [Cup].osu", mapNamed("Cup"));
    folder.write("set/A - T (C) [Rain].osu", mapNamed("Rain"));
    {
        // The other difficulty keeps its edit, so the set stays unsaved throughout.
        MainWindow other;
        other.documents().open(folder.path("set"));
        REQUIRE(other.editor().workspace().files().size() == 2);
        for (const char* action : {"select.all", "edit.later", "difficulty.next", "select.all", "edit.later"})
            other.findChild<QAction*>(action)->trigger();
    }
    folder.write("set/A - T (C) [Cup].osu", mapNamed("Cup") + "9,9,2000,1,0\n");
    window.documents().open(folder.path("set"));
    REQUIRE(editor().workspace().isModified());
    CHECK(hasBanner("file.older"));
    press("Ctrl+Z");
    CHECK_FALSE(hasBanner("file.older"));
}

TEST_CASE_METHOD(Survivor, "Settings of a newer format are left untouched") {
    QSettings().setValue("format", 2);
    const std::filesystem::path file = pathOf(QSettings().fileName());
    const std::string before = readFile(file, 1 << 20).value();
    setUpSettings();
    openLevel();
    CHECK(recentFiles().size() == 1);
    CHECK(readFile(file, 1 << 20) == before);
}

} // namespace
} // namespace tactus
