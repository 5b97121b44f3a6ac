#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/library.h"
#include "tests/support/levels.h"
#include "tests/support/patterns.h"
#include "tests/window/library_driver.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/problem_watcher.h"

#include <QComboBox>
#include <QTabBar>
#include <QTabWidget>

namespace tactus::arrows {
namespace {

class PatternDriver : public LibraryDriver<LevelDriver> {
public:
    const Level& level() { return levelOf(editor()); }
    Pick firstPick() { return pickOf(level(), level().event(level().blocks().front().id)); }
};

const Pattern twoSteps = patternOf("Two steps", {PatternType::Easy, 2}, "U.L.");

TEST_CASE_METHOD(PatternDriver, "A block shows what it draws, and can be stepped through and baked") {
    const std::string block = "2,pattern,easy,2,7\n";
    openEvents(block);
    click(at(3, Patterns));
    fill("candidate", "1 of 3: Call and answer");
    CHECK(shown<QLabel>("origin").text().contains("stand-in"));

    SECTION("Stepping visits every candidate, redraws the ghosts, and is no edit") {
        const QImage before = timeline().grab().toImage();
        press("N");
        CHECK(shown<QComboBox>("candidate").currentText() == "2 of 3: Knock knock");
        CHECK(timeline().grab().toImage() != before);
        push("button block.next");
        push("button block.next");
        CHECK(firstPick().index == 0);
        press("Shift+N");
        CHECK(firstPick().index == 2);
        press("U");
        CHECK(firstPick().index != 2);
        CHECK_FALSE(window.isWindowModified());
    }
    SECTION("A click on a ghost selects its block") {
        press("Esc");
        click(at(3, Up));
        CHECK(editor().selection().empty());
        click(at(3, Right));
        CHECK(editor().selection().size() == 1);
    }
    SECTION("Baking from the context menu is one undo step") {
        click(at(3, Patterns), {}, Qt::RightButton);
        chooseFrom(*qobject_cast<QMenu*>(QApplication::activePopupWidget()), "Bake into arrows");
        CHECK(events() == "2,arrow,left,7,normalarrow\n3,arrow,right,7,normalarrow\n");
        press("Ctrl+Z");
        CHECK(events() == block);
    }
    SECTION("Another seed drops the choice") {
        press("N");
        fill("seed", "41");
        CHECK(level().circumstances().picks.empty());
        press("Shift+U");
        CHECK(level().circumstances().seed == 42);
        fill("seed", "-1");
        CHECK(level().circumstances().seed == 42);
    }
}

TEST_CASE_METHOD(PatternDriver, "A block that the game cannot fill is baked from the library") {
    openEvents("2,pattern,recovery,4,5\n");
    CHECK(editor().problems().findings().problems.size() == 1);
    click(at(3, Patterns));
    CHECK(shown<QComboBox>("candidate").currentText() == "Breather (recovery, 4 beats)");
    fill("candidate", "Long exhale (recovery, 8 beats)");
    push("bake");
    CHECK(events() == "2,arrow,down,5,normalarrow\n4,arrow,left,5,normalarrow\n");
    CHECK(editor().problems().findings().problems.empty());
    press("Ctrl+Z B");
    CHECK(events() == "2,arrow,up,5,normalarrow\n4,arrow,up,5,normalarrow\n");
}

TEST_CASE_METHOD(PatternDriver, "A selection is saved, stamped, renamed and deleted") {
    const std::string drawn = "1,arrow,up,6,normalarrow\n1.5,arrow,left,6,normalarrow\n";
    openEvents(drawn);
    press("Ctrl+A Shift+P");
    type("a/b");
    press("Return");
    CHECK(shown<QLabel>("pattern notice").text().contains("cannot"));
    press("Ctrl+A");
    type("Hop 2 & up");
    fill("pattern type", "hard");
    press("Return");
    CHECK(ownFiles() == "Hop 2 & up.asset");
    CHECK(shelvesOf(editor()).inHand().pattern.as<Pattern>()->shape == Shape{PatternType::Hard, 1});
    CHECK(timeline().hasFocus());

    clickCard("Compass");
    clickCard("Hop 2 & up");
    fill("speed", "8", "options");
    click(at(3, Down));
    transport().seek({2.5});
    press("P P");
    CHECK(events() == drawn + "3,arrow,up,8,normalarrow\n3.5,arrow,left,8,normalarrow\n"
                              "5,arrow,up,8,normalarrow\n5.5,arrow,left,8,normalarrow\n"
                              "6,arrow,up,8,normalarrow\n6.5,arrow,left,8,normalarrow\n");
    press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+H Ctrl+G");
    click(at(3, Down));
    CHECK(events() == drawn + "3,arrow,right,8,normalarrow\n3.5,arrow,up,8,normalarrow\n");
    press("Ctrl+Z");
    CHECK(events() == drawn);

    more("Rename or retag");
    type("Skip");
    press("Return");
    CHECK(ownFiles() == "Skip.asset");
    more("Delete");
    CHECK(ownFiles().isEmpty());
    push("pattern restore");
    CHECK(ownFiles() == "Skip.asset");
}

TEST_CASE_METHOD(PatternDriver, "Patterns are imported, and exported into the project") {
    writeProject(folder, {twoSteps});
    open("Game/Assets/level.txt", levelHead + "2,pattern,hard,2,6\n");
    CHECK(firstPick().candidates.empty());

    answer(QString::fromStdString(folder.write("Bad.asset", "MonoBehaviour:\n  patternType: x\n")));
    command("Import patterns");
    CHECK(shown<QLabel>("pattern notice").text().contains("Bad.asset:2"));
    answer(QString::fromStdString(
        folder.write("Gift.asset", assetText(patternOf("Gift", {PatternType::Hard, 2}, "URDL")))));
    command("Import patterns");
    CHECK(ownFiles() == "Gift.asset");

    answer(QString::fromStdString(folder.path("Game/Assets/Data/Given.asset")));
    more("Export the pattern…");
    waitUntil([&] { return firstPick().pattern() != nullptr; });
    CHECK(firstPick().pattern()->name == "Given");
}

TEST_CASE_METHOD(PatternDriver, "Blocks follow the level into a project, and the project as it changes") {
    writeProject(folder, {twoSteps});
    openEvents("2,pattern,easy,2,6\n");
    CHECK(firstPick().isStandIn);
    answer(QString::fromStdString(folder.path("Game/Assets/level.txt")));
    press("Ctrl+Shift+S");
    waitUntil([&] { return !firstPick().isStandIn; });

    int changes = 0;
    const QObject listener;
    QObject::connect(&editor(), &Editor::chartChanged, &listener, [&] { ++changes; });
    const auto leaveAndReturn = [&] {
        QWidget other;
        other.show();
        other.activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(&other));
        settle();
    };
    leaveAndReturn();
    writeProject(folder, {twoSteps, patternOf("Other", twoSteps.shape, "D")});
    leaveAndReturn();
    waitUntil([&] { return firstPick().candidates.size() == 2; });
    CHECK(changes == 1);
}

TEST_CASE_METHOD(PatternDriver, "A new level from a song in a project draws from the project") {
    writeProject(folder, {twoSteps});
    window.documents().open(folder.writeClicks("Game/Assets/song.wav", 1, {}));
    waitUntil([&] { return level().patterns().isProject(); });
    press("5");
    clickCard("Two steps");
    CHECK(shelvesOf(editor()).inHand().shelf == PatternShelves::Shelf::Project);
}

TEST_CASE_METHOD(PatternDriver, "The panels' tabs fit in a small window") {
    std::string clashes;
    for (int i = 0; i < 120; ++i) clashes += "1,arrow,up,6,normalarrow\n";
    openEvents(clashes);
    const auto* panels = window.findChild<QTabWidget*>();
    CHECK(window.width() == 1366);
    CHECK(panels->tabBar()->sizeHint().width() <= panels->width());
    CHECK(panels->width() < 380);
}

} // namespace
} // namespace tactus::arrows
