#include "tests/support/levels.h"
#include "tests/window/library_driver.h"
#include "tests/window/map_driver.h"

#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

namespace tactus::osu {
namespace {

using MapLibraryDriver = LibraryDriver<MapDriver>;
using TimesAndXs = std::vector<std::pair<int, int>>;

const std::string threeFruit =
    "100,192,500,5,0,0:0:0:0:\n200,192,750,1,8,0:0:0:0:\n160,192,1250,1,0,0:0:0:0:\n";

TEST_CASE_METHOD(MapLibraryDriver, "A map's selection is saved with tags, found, stamped and deleted") {
    openObjects(threeFruit);
    press("Ctrl+A Shift+P");
    type("Hop");
    press("Tab");
    type("<b>bouncy, intro");
    press("Return");
    CHECK(ownFiles() == "Hop.catchpattern");
    CHECK(timeline().hasFocus());

    fill("pattern filter", "BOUNCY");
    CHECK(shown<QListWidget>("patterns").count() == 2);
    clickCard("Hop");
    transport().seek(editor().tempo().secondsAt({4}));
    press("P Ctrl+H Ctrl+G P");
    CHECK(falling() == TimesAndXs{{500, 100},
                                  {750, 200},
                                  {1250, 160},
                                  {2000, 100},
                                  {2250, 200},
                                  {2750, 160},
                                  {3000, 352},
                                  {3500, 312},
                                  {3750, 412}});
    press("Ctrl+Z Ctrl+Z");
    CHECK(objects() == threeFruit);

    more("Rename or retag");
    fill("pattern tags", "bouncy, outro");
    CHECK(tagsText(shelvesOf(editor()).inHand().pattern.tags) == "bouncy, outro");
    answer(QString::fromStdString(folder.path("Mine.zip")));
    more("Export your library…");
    more("Delete");
    CHECK(ownFiles().isEmpty());
    answer(QString::fromStdString(folder.path("Mine.zip")));
    command("Import patterns");
    CHECK(ownFiles() == "Hop.catchpattern");
}

TEST_CASE_METHOD(MapLibraryDriver, "A generator's options show at once, in its card and on the timeline") {
    openObjects("");
    press("5");
    clickCard("Zigzag");
    fill("moves", "By width");
    const QImage card = shown<QListWidget>("patterns").grab().toImage();
    const QImage ghost = timeline().grab().toImage();
    fill("across", "100");
    CHECK(shown<QListWidget>("patterns").grab().toImage() != card);
    CHECK(timeline().grab().toImage() != ghost);
    CHECK(objects().empty());

    fill("length", "1.5");
    CHECK(shown<QLineEdit>("count").text() == "4");
    fill("count", "0");
    CHECK(shown<QLabel>("pattern notice").text().contains("count"));
    click(at(2, 500));
    CHECK(falling() == TimesAndXs{{1000, 412}, {1250, 462}, {1500, 512}, {1750, 462}});

    clickCard("Wiggle");
    fill("rhythm", "Selection");
    fill("moves", "Hyper");
    click(at(5, 100));
    REQUIRE(falling().size() == 4);
    CHECK(std::ranges::count_if(allFalling(map()), &Falling::isHyper) == 3);
    press("Ctrl+Z Ctrl+Z");
    CHECK(objects().empty());
}

TEST_CASE_METHOD(MapLibraryDriver, "A card is dragged onto the timeline") {
    openObjects("");
    press("5 Esc");
    auto& gallery = shown<QListWidget>("patterns");
    const QPoint card = gallery.visualItemRect(gallery.findItems("Wiggle", Qt::MatchExactly).at(0)).center();
    const QPoint target = gallery.viewport()->mapFromGlobal(timeline().mapToGlobal(at(2, 100)));
    QTest::mousePress(gallery.viewport(), Qt::LeftButton, {}, card);
    QTest::mouseMove(gallery.viewport(), target);
    CHECK(editor().tool().id() == "stamp");
    CHECK(objects().empty());
    QTest::mouseRelease(gallery.viewport(), Qt::LeftButton, {}, target);
    REQUIRE(falling().size() == 9);
    CHECK(falling().front().first == 1000);
}

TEST_CASE_METHOD(MapLibraryDriver, "The library follows the game, and fits a small window") {
    openObjects("");
    press("5");
    clickCard("Hook");
    const auto* panels = window.findChild<QTabWidget*>();
    CHECK(window.width() == 1366);
    CHECK(panels->tabBar()->sizeHint().width() <= panels->width());
    CHECK(window.findChild<QToolBar*>("toolbar")->sizeHint().width() <= window.width());

    open("level.txt", levelHead);
    press("5");
    CHECK(shown<QListWidget>("patterns").findItems("Hook", Qt::MatchExactly).isEmpty());
    clickCard("Compass");
}

} // namespace
} // namespace tactus::osu
