#include "tests/window/map_driver.h"
#include "tests/window/play_driver.h"
#include "widgets/play/bindings.h"
#include "widgets/play/controls_dialog.h"
#include "widgets/play/mark_layer.h"

#include <SDL.h>

namespace tactus {
namespace {

using LevelPlayer = Playing<LevelDriver>;
using MapPlayer = Playing<MapDriver>;

/// At 10 s, at 10.5 s, and much later.
const std::string threeArrows =
    "20,arrow,left,6,normalarrow\n21,arrow,right,6,normalarrow\n900,arrow,up,6,normalarrow\n";

TEST_CASE_METHOD(LevelPlayer,
                 "F5 plays unsaved edits from the playhead, and Esc returns there with the misses marked") {
    openEvents("2,arrow,down,6,normalarrow\n" + threeArrows);
    transport().seek({9.75});
    press("2 Down 1");
    const std::string edited = text();
    const auto selection = editor().selection();
    const std::int64_t scroll = timeline().viewport().origin;

    press("F5");
    hold(Qt::Key_A);
    press("Delete Ctrl+Z 2");
    playUntil(10.9);
    CHECK(play().tally().caught == 1);
    press("Esc");

    REQUIRE(session() == nullptr);
    CHECK(marks() == Marks{{9.75, 1}, {10.5, 1}});
    CHECK(transport().position() == Seconds{9.75});
    CHECK(timeline().viewport().origin == scroll);
    CHECK(timeline().hasFocus());
    CHECK(text() == edited);
    CHECK(editor().selection() == selection);
    CHECK(editor().tool().id() == "select");
}

TEST_CASE_METHOD(LevelPlayer,
                 "Misses add up over plays, outlast the window, and a click replays one on its own version") {
    openEvents(threeArrows);
    transport().seek({10});
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down}) {
        press("F5");
        hold(key);
        playUntil(10.9);
        press("Esc");
    }
    waitForDisk();
    window.documents().open(folder.path("level.txt"));
    waitForDisk();
    REQUIRE(marks() == Marks{{10, 1}, {10.5, 2}});
    CHECK(describe(log().marks()[0], editor()) == "Missed in 1 of 2 plays: You");

    press("Ctrl+A Ctrl+H");
    CHECK(describe(log().marks()[0], editor()).endsWith("Edited since"));
    const Viewport view = timeline().viewport();
    click(pointAt(21, view.waveform.from + view.px(12)));
    REQUIRE(session() != nullptr);
    CHECK(play().chart().document().toBytes() == folder.read("level.txt"));
    press("Space");
    const Seconds pausedAt = play().now();
    press("Right Right Left");
    CHECK((play().now() - pausedAt).value == Approx(0.05).margin(0.001));
    press("Space");
    waitUntil([&] { return shownButton("Watch again") != nullptr; });
    CHECK(replayOf(play(), {}).mishaps == log().records().replays.back().mishaps);
    press("Esc");
    CHECK(log().records().replays.size() == 2);
}

TEST_CASE_METHOD(LevelPlayer, "F2 leaves to where play got") {
    openEvents(threeArrows);
    transport().seek({9});
    press("F5");
    playUntil(9.5);
    press("P");
    const Seconds reached = play().now();
    press("F2");
    CHECK(transport().position() == editor().snapped(reached));
}

TEST_CASE_METHOD(LevelPlayer, "A key still held on leaving play does not repeat into the editor") {
    openEvents(threeArrows);
    press("2 F5");
    hold(Qt::Key_Right);
    press("Esc");
    const Seconds before = transport().position();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Escape})
        QTest::simulateEvent(&timeline(), true, key, {}, {}, true);
    CHECK_FALSE(window.isWindowModified());
    CHECK_FALSE(transport().isPlaying());
    CHECK(transport().position() == before);
    press("Right");
    CHECK(window.isWindowModified());
}

TEST_CASE_METHOD(MapPlayer, "Losing the focus pauses play and lets go of every key") {
    openObjects("256,0,9000,1,0\n");
    press("F5");
    hold(Qt::Key_Left);
    hold(Qt::Key_Shift);
    REQUIRE((session()->isHeld(Button::Left) && session()->isHeld(Button::Dash)));

    QWidget other;
    other.show();
    other.activateWindow();
    waitUntil([&] { return session()->state() == PlaySession::State::Paused; });
    const Seconds pausedAt = play().now();
    other.hide();
    QTest::qWait(50);
    settle();
    CHECK(play().now() == pausedAt);
    press("P");
    playUntil(pausedAt.value + 0.1);
    CHECK_FALSE((session()->isHeld(Button::Left) || session()->isHeld(Button::Dash)));
}

TEST_CASE_METHOD(MapPlayer, "A button with two keys is held until both are let go") {
    openObjects("256,0,9000,1,0\n");
    press("F5");
    hold(Qt::Key_Left);
    hold(Qt::Key_Z);
    letGo(Qt::Key_Left);
    CHECK(session()->isHeld(Button::Left));
    letGo(Qt::Key_Z);
    CHECK_FALSE(session()->isHeld(Button::Left));
}

TEST_CASE_METHOD(MapPlayer, "A map plays to its results, with the view's mods") {
    openObjects("0,0,500,1,0\n512,0,1500,1,0\n10,0,1600,1,0\n");
    view().mods.mirror = true;
    press("Ctrl+F5");
    hold(Qt::Key_Right);
    waitUntil([&] { return shownButton("Play again") != nullptr; });
    CHECK(play().outcome() == Play::Outcome::Cleared);
    CHECK(marks() == Marks{{1.52, 1}});
    choose("Watch the replay");
    CHECK(session()->isWatched());
    CHECK(log().records().replays.size() == 1);
}

TEST_CASE_METHOD(LevelPlayer, "The loop is a drill that starts itself again") {
    openEvents(threeArrows);
    transport().setLoop(BeatSpan{{20}, {21}});
    press("Shift+F5");
    waitUntil([&] { return log().records().replays.size() == 2; });
    press("Esc");
    CHECK(marks() == Marks{{10, 2}});
    CHECK(log().countPlaysAt({10.5}) == 0);
    CHECK(transport().loop().has_value());
}

TEST_CASE_METHOD(LevelPlayer, "Play is refused with the cause where there is nothing to play") {
    openEvents("");
    QString said;
    QObject::connect(&editor(), &Editor::said, [&](const QString& message) { said = message; });
    press("F5");
    CHECK(session() == nullptr);
    CHECK(said == "There is nothing to play yet");
}

TEST_CASE_METHOD(LevelPlayer, "A rebound key works in play, and the old one no longer does") {
    openEvents(threeArrows);
    {
        ControlsDialog dialog(Game::Arrows, window);
        dialog.show();
        dialog.findChild<QAbstractButton*>("Left 1")->click();
        QTest::keyClick(&dialog, Qt::Key_F2);
        QTest::keyClick(&dialog, Qt::Key_D);
    }
    settle();
    press("F5");
    hold(Qt::Key_A);
    CHECK(session()->inputs().empty());
    hold(Qt::Key_D);
    CHECK(session()->isHeld(Button::Left));
    CHECK_FALSE(session()->isHeld(Button::Right));
}

TEST_CASE_METHOD(MapPlayer, "A gamepad plays, pauses and leaves, and holds nothing once unplugged") {
    openObjects("256,0,19000,1,0\n");
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    const auto plugIn = [] {
        return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
    };
    int device = plugIn();
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    press("Ctrl+F5");
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    waitUntil([&] { return session()->isHeld(Button::Left) && session()->isHeld(Button::Dash); });

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    waitUntil([&] { return !session()->isHeld(Button::Left) && !session()->isHeld(Button::Dash); });

    device = plugIn();
    pad = SDL_JoystickOpen(device);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    waitUntil([&] { return session()->state() == PlaySession::State::Paused; });
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_BACK, 1);
    waitUntil([&] { return session() == nullptr; });
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
}

} // namespace
} // namespace tactus
