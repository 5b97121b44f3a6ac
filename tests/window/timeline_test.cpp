#include "tests/support/levels.h"
#include "tests/window/driver.h"
#include "widgets/editor/cues.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QTabWidget>
#include <QTest>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

const std::string fourArrows = "2,arrow,up,5,normalarrow\n3,arrow,right,5,normalarrow\n"
                               "4,arrow,up,5,normalarrow\n5,arrow,down,5,normalarrow\n";

TEST_CASE_METHOD(LevelDriver, "Dragging selected arrows back across others") {
    openEvents(fourArrows);
    drag(at(3.5, Up), at(5.5, Down));
    dragThrough({at(4, Up), at(3, Up), at(1.02, Right)});
    REQUIRE(events() == "1,arrow,right,5,normalarrow\n2,arrow,up,5,normalarrow\n"
                        "2,arrow,left,5,normalarrow\n3,arrow,right,5,normalarrow\n");
    SECTION("is one undo step, however far the mouse went") {
        release();
        press("Ctrl+Z");
    }
    SECTION("leaves no trace after Esc") {
        press("Esc");
        release();
    }
    SECTION("leaves no trace after an undo in the middle of it") {
        press("Ctrl+Z");
        release();
    }
    CHECK(events() == fourArrows);
    CHECK(editor().selection().size() == 2);
    CHECK_FALSE(editor().workspace().history().canUndo());
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(LevelDriver, "Click, Ctrl, Shift and the box select", "[scale]") {
    openEvents(fourArrows);
    const auto selected = [&] { return editor().selection().size(); };
    click(at(2, Up));
    click(at(4, Up), Qt::ShiftModifier);
    CHECK(selected() == 3);
    click(at(3, Right), Qt::ControlModifier);
    CHECK(selected() == 2);
    drag(at(4.5, Right), at(6, Left), Qt::ShiftModifier);
    CHECK(selected() == 3);
    click(at(5, Down));
    CHECK(selected() == 1);
    click(at(7, Down));
    CHECK(selected() == 0);
    CHECK(playheadBeat() == Approx(7));
    click(at(3, Right), {}, Qt::RightButton);
    CHECK(selected() == 1);
    REQUIRE(qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr);
    QApplication::activePopupWidget()->close();
}

TEST_CASE_METHOD(LevelDriver, "A box scrolls the timeline at its edge") {
    openEvents(fourArrows + "30,arrow,up,5,normalarrow\n");
    dragThrough({at(3.5, Up), {timeline().width() + 40, at(0, Left).y()}});
    waitUntil([&] { return editor().selection().size() == 3; });
    release();
    CHECK(timeline().viewport().visible().end > Seconds{15});
}

TEST_CASE_METHOD(LevelDriver, "A drag across lanes keeps an off-grid beat") {
    openEvents("2.1,arrow,up,5,normalarrow\n");
    drag(at(2.1, Up), at(2.1, Down));
    CHECK(events() == "2.1,arrow,down,5,normalarrow\n");
}

TEST_CASE_METHOD(LevelDriver, "Zoom keeps the time under the pointer", "[scale]") {
    openEvents(fourArrows);
    const QPoint pointer = at(7, Up);
    const double zoom = timeline().zoom();
    wheel(pointer, 5, Qt::ControlModifier);
    CHECK(timeline().zoom() > 2 * zoom);
    CHECK(std::abs(at(7, Up).x() - pointer.x()) <= 3);
    wheel(pointer, -2);
    CHECK(playheadBeat() == Approx(0.5));
}

TEST_CASE_METHOD(LevelDriver, "Direction keys place arrows only while the arrow tool is chosen") {
    openEvents("");
    press("Right Right 2 Right , W");
    CHECK(events() == "0.25,arrow,up,6,normalarrow\n0.5,arrow,right,6,normalarrow\n");
    click(at(0.5, Right), {}, Qt::RightButton);
    fill("directions", "8");
    press("Z");
    CHECK(events() == "0.25,arrow,up,6,normalarrow\n0.25,arrow,down-left,6,normalarrow\n");
}

TEST_CASE_METHOD(LevelDriver, "Digits and WASD go by their place on a French keyboard") {
    openEvents("");
    const auto pressAt = [&](quint32 scanCode, int key, Qt::KeyboardModifiers modifiers = {}) {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(&timeline(), &event);
    };
    pressAt(11, Qt::Key_Eacute);
    pressAt(12, Qt::Key_3, Qt::ShiftModifier);
    pressAt(25, Qt::Key_Z);
    CHECK(editor().divisor() == 3);
    CHECK(events() == "0,arrow,up,6,normalarrow\n");
}

TEST_CASE_METHOD(LevelDriver,
                 "The loop comes from the selection or the ruler, follows the grid, and holds the playhead") {
    openEvents(fourArrows);
    press("Ctrl+A L");
    CHECK(transport().loop() == BeatSpan{{2}, {6}});
    drag(rulerAt(6), rulerAt(2.5));
    CHECK(transport().loop() == BeatSpan{{2}, {2.5}});
    fill("bpm", "240");
    CHECK(transport().loopTimes() == TimeSpan{{0.5}, {0.625}});

    press("Space");
    int wraps = 0;
    Seconds last;
    QObject::connect(&transport(), &Transport::moved, &timeline(), [&] {
        CHECK(transport().loopTimes()->contains(transport().position()));
        if (std::exchange(last, transport().position()) > transport().position()) ++wraps;
    });
    waitUntil([&] { return wraps >= 3; });
    QObject::disconnect(&transport(), &Transport::moved, &timeline(), nullptr);
}

TEST_CASE_METHOD(LevelDriver, "Dragging on the waveform scrubs, and bookmarks are jumped between") {
    openEvents(fourArrows);
    drag(waveformAt(6), waveformAt(3.1));
    CHECK(playheadBeat() == Approx(3.1).margin(0.02));
    press("Ctrl+B V Ctrl+B Home Ctrl+Right");
    CHECK(playheadBeat() == Approx(3));
    press("Ctrl+Shift+B Home Ctrl+Right");
    CHECK(playheadBeat() == Approx(5));
}

TEST_CASE_METHOD(LevelDriver, "The history panel travels, and the problems panel goes to a problem") {
    openEvents(fourArrows + "40,arrow,up,5,typo\n");
    const auto clickRow = [&](const char* name, int row) {
        auto* list = window.findChild<QAbstractItemView*>(name);
        REQUIRE(list->isVisible());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
        settle();
    };
    press("Ctrl+Shift+A");
    clickRow("problems", 0);
    CHECK(playheadBeat() == Approx(40));
    press("Del Ctrl+A Del Ctrl+Shift+H");
    clickRow("history", 1);
    CHECK(events() == fourArrows);
}

TEST_CASE("Cues lie on the sample of their catch or beat, each once") {
    const auto level = levelFrom("# BPM: 170\n# GRID START: "
                                 "0.1\n4.283333,arrow,up,5,normalarrow\n4.283333,arrow,left,5,normalarrow\n");
    const std::array spans{TimeSpan{{1.4}, {1.9}}, TimeSpan{{1.2}, {1.6}}};
    std::vector<std::pair<audio::Frame, audio::Bus>> cues;
    SampleBank samples;
    for (const audio::Cue& cue : cuesFor(*level, samples, spans, true)) cues.emplace_back(cue.frame, cue.bus);
    std::ranges::sort(cues);
    // 0.1 s and 4 or 5 beats, at 48 kHz.
    CHECK(cues == decltype(cues){{72565, audio::Bus::Hitsounds},
                                 {72565, audio::Bus::Metronome},
                                 {89506, audio::Bus::Metronome}});
}

TEST_CASE_METHOD(LevelDriver, "A pattern block is resized by its end, and moved by the rest") {
    openEvents("1,pattern,easy,4,6\n");
    drag(at(4.95, Patterns), at(3.1, Patterns));
    CHECK(events() == "1,pattern,easy,2,6\n");
    drag(at(2, Patterns), at(3, Patterns));
    CHECK(events() == "2,pattern,easy,2,6\n");
}

TEST_CASE_METHOD(LevelDriver,
                 "Playback and the metronome start from a number's field, which keeps the focus") {
    openEvents("1,arrow,up,6,normalarrow\n");
    const bool wasClicking = transport().metronomeIsOn();
    press("F4 Tab 7 Space M Up");
    CHECK(transport().isPlaying());
    CHECK(transport().metronomeIsOn() != wasClicking);
    CHECK(editor().tempo().secondsAt({0}).milliseconds() == Approx(8));
}

} // namespace
} // namespace tactus
