#include "tests/support/levels.h"
#include "tests/window/listening_driver.h"

namespace tactus {
namespace {

TEST_CASE_METHOD(Listening<LevelDriver>, "A dropped song is timed by itself, in one undo step") {
    window.documents().drop(writeBeat());
    waitForBanner("Timed: 150 BPM");
    CHECK(distanceToClick() == Approx(0).margin(0.003));
    CHECK(editor().tempo().secondsAt({0}).value < 1.6);
    CHECK(window.documents().mayClose());
    choose("Half");
    CHECK(bpm() == Approx(75));
    press("Ctrl+Z Ctrl+Z");
    CHECK(bpm() == 120);
    CHECK(banner() == nullptr);
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(Listening<LevelDriver>, "Silence gets no tempo") {
    window.documents().drop(folder.writeClicks("song.wav", 20, {}));
    waitForBanner("No steady beat");
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(Listening<LevelDriver>,
                 "A level with events is timed only when asked, and they stay in the song") {
    writeBeat();
    open("level.txt", "# SONG: song.wav\n" + levelHead + "3,arrow,up,6,normalarrow\n");
    CHECK(banner() == nullptr);
    press("F9");
    waitForBanner("Heard: 150 BPM");
    CHECK_FALSE(window.isWindowModified());
    choose("Use it");
    CHECK(bpm() == Approx(150));
    CHECK(editor().chart().extent()->start.value == Approx(1.5));
}

TEST_CASE_METHOD(Listening<LevelDriver>, "Check timing tells how far the grid is off, and moves it") {
    writeBeat();
    open("level.txt", "# SONG: song.wav\n# BPM: 150\n# GRID START: 0.27\n\n0.675,arrow,up,6,normalarrow\n");
    command("Check timing");
    waitForBanner("The grid is 30 ms early");
    choose("Move the grid and all on it");
    waitForBanner("lies on the song's beat");
    CHECK(editor().chart().extent()->start.value == Approx(0.3).margin(0.001));
}

TEST_CASE_METHOD(Listening<MapDriver>, "A found tempo reaches every difficulty, and moves no fruit") {
    writeBeat();
    const std::string stream = "100,192,100,2,0,L|300:192,1,200\n";
    folder.write("A - T (C) [Cup].osu", mapText(stream, "Cup"));
    open("A - T (C) [Rain].osu", mapText(stream));
    const auto before = falling();
    press("F9");
    waitForBanner("Heard: 150 BPM");
    choose("Use it");
    for (int tab = 0; tab < 2; ++tab) {
        CHECK(bpm() == Approx(150));
        CHECK(distanceToClick() == Approx(0).margin(0.003));
        CHECK(falling() == before);
        CHECK(map().timing().reds().front().time <= 100);
        press("Ctrl+Tab");
    }
    press("Ctrl+Z");
    CHECK_FALSE(window.isWindowModified());
}

} // namespace
} // namespace tactus
