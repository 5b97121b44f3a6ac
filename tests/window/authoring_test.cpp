#include "app/editor/memory.h"
#include "tests/support/levels.h"
#include "tests/window/driver.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/problem_watcher.h"

#include <QClipboard>
#include <QMenu>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

TEST_CASE_METHOD(LevelDriver,
                 "A designer makes a 30-second level from a song with every tool, saves it and reopens it") {
    answer(pathText(folder.writeClicks("track.wav", 36, {0.1})));
    press("Ctrl+N");
    REQUIRE(transport().songLength() == Seconds{36});
    press("F4");
    type("150");
    press("Return");
    fill("offset", "100");

    // Arrows by click, and by key at the playhead.
    press("2");
    fill("speed", "7", "options");
    click(at(2, Up));
    click(at(3.03, Right));
    click(rulerAt(4));
    press("Down . . A");
    fill("type", "Fast durable", "options");
    click(at(5, Up));

    // A phrase, repeated and varied.
    press("1");
    drag(at(1.4, Up), at(7.6, Left));
    REQUIRE(editor().selection().size() == 5);
    press("K J Ctrl+C");
    CHECK(QGuiApplication::clipboard()->text().startsWith("2.25,arrow,up,7,normalarrow\n3.25,arrow,right"));
    click(at(8, Down));
    press("Ctrl+V R Ctrl+D Ctrl+H Ctrl+D Ctrl+G Ctrl+J Ctrl+X");
    press("Home . PgDown");
    for (int i = 0; i < 19; ++i) press("PgDown");
    press("Ctrl+V Ctrl+B");
    REQUIRE(playheadBeat() == Approx(20));

    // Blocks, further on.
    press("Ctrl+0 4");
    fill("snap", "1/1", "options");
    fill("pattern", "hard", "options");
    drag(at(28, Patterns), at(32, Patterns));
    press("3");
    fill("challenge", "Wall hole", "options");
    click(at(36, Challenges));
    press("2");
    fill("type", "Normal", "options");
    click(at(74, Left));

    // The loop makes room and takes it away; the inspector edits what a search has selected.
    drag(rulerAt(64), rulerAt(68));
    press("Ins");
    drag(rulerAt(68), rulerAt(67));
    press("Ctrl+Del L 1");
    command("select fast durable");
    fill("speed", "4,5");
    press("Esc");
    click(at(75, Left));
    fill("beat", "75.4");
    press("Ctrl+Shift+R I");
    drag(at(75, Left), at(76, Down));
    click(at(2, Up));
    press("Del Ctrl+Z Ctrl+Y");

    // One arrow is tapped in as the song plays.
    click(rulerAt(80));
    press("2 Space");
    waitUntil([&] { return playheadBeat() > 80.6; });
    const double earliest = editor().snappedPlayhead().value;
    press("Right");
    const double latest = editor().snappedPlayhead().value;
    press("Space");
    const double tapped = editor().chart().spanOf(*editor().selection().begin()).start.value;
    CHECK((tapped == std::round(tapped) && tapped >= earliest - 1e-6 && tapped <= latest + 1e-6));

    CHECK(window.isWindowModified());
    answer(pathText(folder.path("mine")));
    press("Ctrl+S");
    CHECK_FALSE(window.isWindowModified());
    const std::string saved = folder.read("mine.txt");
    CHECK(
        saved ==
        "# Saved by Tactus\n# BPM: 150\n# OFFSET: 0\n# DIRECTIONS: 4\n# SONG: track.wav\n# GRID START: 0.1\n"
        "# BOOKMARKS: 20\n\n"
        "3.25,arrow,right,7,normalarrow\n4.25,arrow,down,7,normalarrow\n4.75,arrow,left,7,normalarrow\n"
        "5.25,arrow,up,4.5,fastdurablearrow\n"
        "8.25,arrow,right,7,normalarrow\n9.25,arrow,down,7,normalarrow\n10.25,arrow,left,7,normalarrow\n"
        "10.75,arrow,up,7,normalarrow\n11.25,arrow,right,4.5,fastdurablearrow\n"
        "14.25,arrow,left,7,normalarrow\n15.25,arrow,down,7,normalarrow\n16.25,arrow,right,7,normalarrow\n"
        "16.75,arrow,up,7,normalarrow\n17.25,arrow,left,4.5,fastdurablearrow\n"
        "20.25,arrow,left,4.5,fastdurablearrow\n22.75,arrow,down,7,normalarrow\n23.25,arrow,right,7,"
        "normalarrow\n"
        "24.25,arrow,up,7,normalarrow\n25.25,arrow,left,7,normalarrow\n"
        "28.25,pattern,hard,4,6\n36.25,obstacle,0,0,wallhole\n76.25,arrow,down,7,normalarrow\n" +
            fmt::format("{},arrow,right,7,normalarrow\n", tapped + 0.25));
    CHECK(editor().problems().findings().problems.empty());

    openEvents("");
    auto* recent = window.findChild<QMenu*>("recent");
    emit recent->aboutToShow();
    recent->actions().at(1)->trigger();
    settle();
    CHECK(window.windowTitle().startsWith("mine.txt"));
    CHECK(text() == saved);
    CHECK(transport().songLength() == Seconds{36});
    CHECK(editor().chart().extent()->end > Seconds{30});
    CHECK(editor().chart().spanOf(editor().chart().eventsIn({{}, {2}}).at(0)).start == Beat{3});
}

} // namespace
} // namespace tactus
