#include "app/editor/memory.h"
#include "tests/support/levels.h"
#include "tests/window/listening_driver.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/play/play_session.h"
#include "widgets/timing/calibration_dialog.h"
#include "widgets/timing/grid_tool.h"

#include <QSpinBox>
#include <QTest>

namespace tactus {
namespace {

template <class Base>
class ByHand : public Listening<Base> {
public:
    void hear() {
        this->editor().analysis().listen();
        Base::waitUntil([&] { return this->editor().analysis().timing() != nullptr; });
    }

    QPoint soundAt(double seconds) {
        return this->waveformAt(this->editor().tempo().beatAt({seconds}).value);
    }
    double firstEvent() { return this->editor().chart().extent()->start.value; }
};

class LevelByHand : public ByHand<LevelDriver> {
public:
    /// At 120 BPM, with an arrow on beat 4, to a song at 150.
    LevelByHand() {
        writeBeat();
        open("level.txt", "# SONG: song.wav\n" + levelHead + "4,arrow,up,6,normalarrow\n");
        hear();
        timeline().fit({{0}, {9}});
    }
};

TEST_CASE_METHOD(LevelByHand, "A dragged beat lands on the attack, in one step that Esc gives up") {
    const std::string before = text();
    press("F3");
    dragThrough({soundAt(1), soundAt(1.06), soundAt(1.12)});
    press("Esc");
    release();
    CHECK(text() == before);

    drag(soundAt(1), soundAt(1.12));
    CHECK(editor().tempo().secondsAt({2}).value == Approx(1.1).margin(0.002));
    CHECK(firstEvent() == Approx(2.1).margin(0.002));
    CHECK(bpm() == 120);
    press("Ctrl+Z");
    CHECK(text() == before);
}

TEST_CASE_METHOD(LevelByHand, "Two pins solve the tempo, and the beats between them can be mended") {
    press("F3");
    click(soundAt(1.11));
    click(soundAt(7.49));
    CHECK(bpm() == Approx(150));
    CHECK(distanceToClick() == Approx(0).margin(0.002));
    press("Alt+K");
    QTest::qWait(50);
    fill("gridBeats", "12", "beats");
    CHECK(bpm() == Approx(112.5));
    CHECK(editor().chart().spanOf(editor().chart().eventsIn({{0}, {9}}).at(0)).start.value == Approx(4));
}

TEST_CASE_METHOD(LevelByHand, "The grid is nudged while it plays, and events follow only if they are to") {
    press("M Space Alt+K Alt+K Alt+Shift+K Alt+J");
    CHECK(transport().isPlaying());
    CHECK(firstEvent() == Approx(2.011));
    gridToolOf(editor()).setEventsFollow(false);
    press("Space Alt+Shift+K");
    CHECK(editor().tempo().secondsAt({0}).value == Approx(0.021));
    CHECK(firstEvent() == Approx(2.011));
}

TEST_CASE_METHOD(LevelByHand, "Counting anew leaves events where they are in the song") {
    command("Double the tempo");
    CHECK(bpm() == Approx(240));
    transport().seek({1.26});
    command("Start a bar at the playhead");
    CHECK(editor().tempo().secondsAt({4}).value == Approx(1.25));
    CHECK(firstEvent() == Approx(2));
}

TEST_CASE_METHOD(LevelByHand, "Rough taps become the song's exact tempo, in one step") {
    press("F3 T");
    REQUIRE(transport().isPlaying());
    // Each tap comes straight after a seek, so that a busy machine is no unsteady hand.
    for (const double time : {2.31, 2.68, 3.12, 3.51, 3.89, 4.32, 4.70, 5.12}) {
        transport().seek({time});
        gridToolOf(editor()).tap();
    }
    CHECK(editor().tool().hint().starts_with("8 taps"));
    waitUntil([&] { return bpm() != 120; });
    CHECK(bpm() == Approx(150));
    CHECK(distanceToClick() == Approx(0).margin(0.003));
    CHECK(editor().workspace().history().doneCount() == 1);
}

TEST_CASE_METHOD(LevelByHand, "Placing and stepping go by onsets, until a divisor is chosen") {
    press("O 2");
    click(at(6.4, Left));
    CHECK(editor().chart().extent()->end.value == Approx(3.1).margin(0.002));
    transport().seek({1.11});
    press("1 Right Right");
    CHECK(transport().position().value == Approx(1.9).margin(0.002));
    press("Left");
    CHECK(transport().position().value == Approx(1.5).margin(0.002));
    press("Shift+1 2");
    click(at(9.2, Left));
    CHECK(editor().chart().extent()->end.value == Approx(4.5));
}

TEST_CASE_METHOD(ByHand<LevelDriver>,
                 "A level's arrows snap to the heard beats where the song leaves its tempo") {
    std::vector<double> clicks{0.5};
    while (clicks.back() < 59) clicks.push_back(clicks.back() + (clicks.back() < 36.4 ? 0.5 : 0.44));
    window.documents().drop(folder.writeClicks("song.wav", 60, clicks));
    waitForBanner("A level has one tempo");
    press("Shift+F9");
    waitForBanner("the song has 136.4 BPM there");
    choose("Snap to the heard beats");
    answer(pathText(folder.path("level.txt")));
    press("Ctrl+S");
    window.documents().open(folder.path("level.txt"));
    hear();
    timeline().fit({{48}, {54}});
    press("Shift+1 2");
    click(at(editor().tempo().beatAt({36.5 + 33 * 0.44 + 0.05}).value, Up));
    CHECK(firstEvent() == Approx(36.5 + 33 * 0.44).margin(0.005));
    CHECK(bpm() == Approx(120));
}

TEST_CASE("A tempo change within a bar keeps the bar lines on the downbeats") {
    const std::vector<audio::TempoSection> heard{{0, 120}, {5, 60, 2}};
    const std::vector<TempoSection> grid = gridOf(heard, 4);
    REQUIRE(grid.size() == 3);
    CHECK(grid[2].start.value == Approx(7));
}

TEST_CASE_METHOD(ByHand<MapDriver>, "Timing by hand moves one section, in every difficulty") {
    writeBeat();
    const auto withTwoSections = [](std::string map) {
        return map.insert(map.find("\n[HitObjects]"), "8000,400,4,1,1,100,1,0\n");
    };
    const std::string fruit = "100,192,1000,1,0\n100,192,8800,1,0\n";
    folder.write("A - T (C) [Cup].osu", withTwoSections(mapText(fruit, "Cup")));
    open("A - T (C) [Rain].osu", withTwoSections(mapText(fruit)));
    hear();
    timeline().fit({{8}, {11}});
    press("F3");
    click(soundAt(9.1));
    for (int tab = 0; tab < 2; ++tab) {
        CHECK(editor().tempo().sections()[1].start.value == Approx(7.9).margin(0.002));
        CHECK(falling().at(0).first == 1000);
        CHECK(editor().chart().extent()->end.value == Approx(8.7).margin(0.002));
        press("Ctrl+Tab");
    }
    press("Ctrl+Z");
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(LevelByHand, "The spectrogram shows a click at its time") {
    editor().analysis().setLook(SongAnalysis::Look::Spectrogram);
    timeline().fit({{1}, {2}});
    const auto brightnessAt = [&](double seconds) {
        const Viewport view = timeline().viewport();
        return qGray(timeline().grab().toImage().pixel(
            view.point(view.along({seconds}), view.waveform.from + view.px(24))));
    };
    waitUntil([&] { return brightnessAt(1.9) > qGray(colour::waveformBack) + 10; });
    CHECK(brightnessAt(1.93) == qGray(colour::waveformBack));
    editor().analysis().setLook(SongAnalysis::Look::Waveform);
}

TEST_CASE_METHOD(LevelByHand, "Calibration finds both offsets, and they stay out of the file") {
    const std::string before = text();
    window.findChild<QAction*>("sound.calibrate")->trigger();
    auto* dialog = dynamic_cast<CalibrationDialog*>(QApplication::activeModalWidget());
    REQUIRE(dialog != nullptr);
    for (const double late : {0.15, 0.03}) {
        for (std::size_t tap = 1; tap <= CalibrationDialog::tapsInRound; ++tap) {
            transport().player().pause();
            transport().player().seek(
                audio::frameAt(double(tap + 2) * CalibrationDialog::period.value + late));
            QTest::keyClick(dialog, Qt::Key_Space);
        }
    }
    QTest::keyClick(dialog->focusWidget(), Qt::Key_Space);
    REQUIRE(dialog->isVisible());
    dialog->accept();
    CHECK(window.findChild<QSpinBox*>("audioOffset")->value() == 120);
    CHECK(transport().inputOffset().value == Approx(0.03));
    CHECK(text() == before);

    // The playhead waits for the sound, and the game for the presses.
    transport().seek({1});
    transport().play();
    waitUntil([&] { return transport().heardNow() > Seconds{1}; });
    const Seconds heard = transport().heardNow();
    transport().player().setOutputDelay(0);
    CHECK(transport().heardNow() - heard >= Seconds{0.1199});
    const Seconds meant = transport().meantNow();
    CHECK(transport().heardNow() - meant >= Seconds{0.0299});
    transport().pause();
    {
        PlaySession session(transport(), editor().chart().play({.start = {5}}).value(), {.leadIn = {}});
        session.advance();
        CHECK(transport().player().position() - session.play().now().value >= 0.0299);
    }
    storeOffsets(transport(), {});
}

} // namespace
} // namespace tactus
