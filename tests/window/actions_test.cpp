#include "tests/support/levels.h"
#include "tests/window/driver.h"

#include <QMenu>
#include <QToolButton>

#include <catch2/catch.hpp>

#include <set>

namespace tactus {
namespace {

TEST_CASE("No two actions of one game share a key or an id") {
    std::set<std::string_view> ids;
    for (const Action& action : allActions()) CHECK(ids.insert(action.id).second);
    for (const Game game : {Game::Arrows, Game::Catch}) {
        std::set<QKeySequence> taken;
        for (const Action& action : allActions()) {
            if (action.game.value_or(game) != game) continue;
            for (const QString& key : qString(action.keysIn(game)).split(' ', Qt::SkipEmptyParts)) {
                CAPTURE(action.id, key.toStdString());
                const QKeySequence sequence(key);
                CHECK((sequence.count() == 1 && sequence[0].key() != Qt::Key_unknown));
                CHECK(taken.insert(sequence).second);
            }
        }
    }
}

TEST_CASE("The manual's page of keys is the action table") {
    INFO("Renew it with: build/bin/tactus --keys > docs/keys.md");
    CHECK(readFile(TACTUS_SOURCE_DIR "/docs/keys.md", mostChartBytes).value() == keysPage());
}

TEST_CASE_METHOD(LevelDriver, "The speed follows its keys and the toolbar, and leaves the playhead alone") {
    openEvents("2,arrow,right,5,normalarrow\n");
    transport().seek({1});
    press("Ctrl+Down Ctrl+Shift+Down");
    CHECK(transport().ratePercent() == 70);
    press("Ctrl+Up Ctrl+Up");
    CHECK(transport().rate() == 1);
    press("Ctrl+Down Ctrl+Down Ctrl+Down Ctrl+Down");
    CHECK(transport().rate() == 0.25);
    const auto* button = window.findChild<QToolButton*>("playbackSpeed");
    CHECK(button->text() == "25%");
    button->menu()->actions()[5]->trigger();
    CHECK(transport().rate() == 1.5);
    command("Play at normal speed");
    CHECK(transport().rate() == 1);
    CHECK(transport().position().value == 1);
}

TEST_CASE_METHOD(LevelDriver, "Every action that changes a level marks it unsaved, and is one undo step") {
    const std::string first =
        "# BPM: 120\n# BOOKMARKS: "
        "9\n\n2.1,arrow,right,5,normalarrow\n3,arrow,down,5,delayedarrow\n6,pattern,easy,2,6\n";
    open("level.txt", first);
    int changers = 0;
    for (const Action& action : allActions()) {
        if (action.menu.starts_with("File") || action.menu == "Playtest" || action.game == Game::Catch ||
            action.id == "help.palette" || action.id == "compare.file" || action.id == "edit.redo")
            continue;
        CAPTURE(action.id);
        transport().pause();
        transport().setLoop({});
        transport().seek({1});
        press("Ctrl+A");
        window.findChild<QAction*>(qString(action.id))->trigger();
        timeline().setFocus();
        CHECK(window.isWindowModified() == (text() != first));
        if (text() == first) continue;
        ++changers;
        press("Ctrl+Z");
        CHECK(text() == first);
        CHECK_FALSE(window.isWindowModified());
    }
    CHECK(changers >= 17);
}

} // namespace
} // namespace tactus
