#include "audio/playback/output.h"
#include "audio/player.h"
#include "tests/audio/fixtures.h"

#include <catch2/catch.hpp>

#include <random>

using namespace tactus::audio;
using namespace tactus::audio::testing;

namespace {

// Plays from frame 0 at time 0, on a make-believe device and a make-believe clock.
struct OutputFixture {
    static constexpr double latency = 0.04;
    Mixer mixer;
    Output output{mixer, 0};
    double now = 0;

    OutputFixture() { mixer.play(0); }

    double position() { return secondsAt(mixer.songFrameAt(output.frameHeard(now)).value_or(0)); }

    void feedDevice(double lateness = 0) {
        std::array<StereoFrame, 480> buffer;
        output.feedDevice(buffer, now + lateness, latency);
    }

    void runFor(double seconds, bool withDevice) {
        for (long step = std::lround(seconds * 100); step > 0; --step) {
            if (withDevice) feedDevice();
            output.feedSilence(now);
            now += 0.01;
        }
    }
};

} // namespace

TEST_CASE_METHOD(OutputFixture, "The position is what is heard, not what is mixed") {
    runFor(0.03, true);
    CHECK(position() == 0);
    runFor(0.97, true);
    CHECK(position() == Approx(1 - latency - secondsAt(Mixer::fadeFrames)).margin(0.0001));
}

TEST_CASE_METHOD(OutputFixture, "The position is smooth however unevenly the device calls") {
    std::mt19937 random(4);
    runFor(1, true);
    for (int buffer = 0; buffer < 1000; ++buffer) {
        const double before = position();
        feedDevice(std::uniform_real_distribution(0.0, 0.01)(random));
        now += 0.01;
        REQUIRE(position() - before == Approx(0.01).margin(0.0005));
    }
}

TEST_CASE_METHOD(OutputFixture, "The position carries on when the device goes and when it returns") {
    runFor(1, true);
    const double before = position();
    runFor(5, false);
    CHECK(position() == Approx(before + 5).margin(0.001));
    runFor(2, true);
    CHECK(position() == Approx(before + 7).margin(0.02));
}

TEST_CASE("A player with no device") {
    Player player;
    CHECK(player.status().state == DeviceStatus::State::Starting);

    SECTION("stands at the target of a seek or scrub") {
        player.seek(-sampleRate);
        CHECK(player.position() == -1);
        player.scrub(frameAt(2));
        CHECK(player.position() == 2);
        CHECK_FALSE(player.isPlaying());
    }
    SECTION("plays forwards, and stays where it is paused") {
        player.play(frameAt(100));
        double last = 100;
        bool wentBack = false;
        waitUntil([&] {
            const double position = player.position();
            wentBack = wentBack || position < last;
            last = position;
            return position > 100.1;
        });
        CHECK_FALSE(wentBack);
        player.pause();
        const double pausedAt = player.position();
        CHECK(pausedAt >= last);
        CHECK(player.position() == pausedAt);
    }
    SECTION("keeps within its loop") {
        player.setLoop(Loop{frameAt(1), frameAt(1.05)});
        player.play(frameAt(1));
        double last = 1;
        double farthest = 1;
        waitUntil([&] {
            const double before = std::exchange(last, player.position());
            farthest = std::max(farthest, last);
            return last < before;
        });
        CHECK(last >= 1);
        CHECK(farthest < 1.05);
    }
    SECTION("lets go of a song that has been replaced") {
        const SoundFolder folder;
        auto song = Song::open(folder.record("a.wav", {.seconds = 20, .signal = noiseAt}));
        const std::weak_ptr watched = song;
        player.setSong(std::move(song));
        player.play(0);
        waitUntil([&] { return player.position() > 0; });
        CHECK_FALSE(watched.expired());
        player.setSong(nullptr);
        waitUntil([&] { return watched.expired(); });
    }
}
