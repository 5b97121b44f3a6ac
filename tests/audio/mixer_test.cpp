#include "tests/audio/fixtures.h"

#include <catch2/catch.hpp>

#include <random>

using namespace tactus::audio;
using namespace tactus::audio::testing;

namespace {

// On the right only, so that it can be told from a song on the left.
std::shared_ptr<const Sample> rightSample(Frame length, float level = 0.25F) {
    return std::make_shared<const Sample>(Sample{std::vector<StereoFrame>(length, {0, level})});
}

std::vector<Frame> soundingFrames(std::span<const StereoFrame> frames, float StereoFrame::*side) {
    std::vector<Frame> found;
    for (Frame frame = 0; frame < std::ssize(frames); ++frame)
        if (frames[frame].*side != 0) found.push_back(frame);
    return found;
}

float largestStep(std::span<const StereoFrame> frames) {
    return largestDifference(frames.subspan(1), frames.first(frames.size() - 1));
}

struct MixerFixture : SoundFolder {
    Mixer mixer;

    void setSong(const Signal& signal) {
        mixer.setSong(loadWhole(record("song.wav", {.seconds = 10, .signal = signal})));
    }

    // The next frame rendered is `from`.
    void startAt(Frame from) {
        mixer.play(from);
        render(mixer, Mixer::fadeFrames);
    }
};

} // namespace

TEST_CASE_METHOD(MixerFixture, "Hitsounds fall on their beats in the song") {
    constexpr Frame beat = 16648;
    setSong([](Frame frame, int channel) { return channel == 0 && frame % beat == 0 ? 0.5F : 0; });
    std::vector<Cue> cues;
    for (Frame frame = 0; frame < frameAt(10); frame += beat) cues.push_back({frame, rightSample(1)});
    mixer.setCues(cues);

    SECTION("after any seek, also into the lead-in") {
        std::mt19937 random(2);
        for (int seek = 0; seek < 100; ++seek) {
            startAt(static_cast<Frame>(random() % frameAt(8)) - beat);
            const auto heard = render(mixer, 2 * beat);
            REQUIRE_FALSE(soundingFrames(heard, &StereoFrame::left).empty());
            REQUIRE(soundingFrames(heard, &StereoFrame::right) == soundingFrames(heard, &StereoFrame::left));
        }
    }
    SECTION("on 100 passes of a loop, which takes the cue at its start and not the one at its end") {
        mixer.setLoop(Loop{5 * beat, 7 * beat});
        startAt(5 * beat);
        const auto heard = render(mixer, 200 * beat);
        const auto hits = soundingFrames(heard, &StereoFrame::right);
        REQUIRE(hits.size() == 200);
        CHECK(hits == soundingFrames(heard, &StereoFrame::left));
        CHECK(hits.back() == 199 * beat);
        CHECK(std::ranges::max(heard, {}, &StereoFrame::right).right == 0.25F);
    }
}

TEST_CASE_METHOD(MixerFixture, "A loop is gapless, and the clock follows it") {
    const Frame length = GENERATE(1, 100, 4801);
    setSong(noiseAt);
    mixer.setLoop(Loop{1000, 1000 + length});
    startAt(1000);
    CHECK_FALSE(mixer.songFrameAt(Mixer::fadeFrames - 1));
    for (Frame done = 0; done < 20000; done += 1000) {
        const auto heard = render(mixer, 1000);
        int wrong = 0;
        for (Frame frame = 0; frame < 1000; ++frame) {
            const Frame expected = 1000 + (done + frame) % length;
            wrong += heard[frame].left != noiseAt(expected, 0);
            wrong += mixer.songFrameAt(Mixer::fadeFrames + done + frame) != expected;
        }
        REQUIRE(wrong == 0);
    }
}

TEST_CASE_METHOD(MixerFixture, "Playback from beyond a loop goes on, and earlier cues stay silent") {
    mixer.setCues({{100, rightSample(1)}, {4999, rightSample(10)}, {6000, rightSample(1)}});
    mixer.setLoop(Loop{0, 1000});
    startAt(5000);
    CHECK(soundingFrames(render(mixer, 5000), &StereoFrame::right) == std::vector<Frame>{1000});
}

TEST_CASE_METHOD(MixerFixture, "No hitsound cuts another off") {
    constexpr float level = 1.0F / 256;
    std::vector<Cue> cues;
    for (Frame frame = 0; frame < 200; ++frame) cues.push_back({frame, rightSample(1000, level)});
    mixer.setCues(cues);
    startAt(0);
    const auto heard = render(mixer, 1300);
    CHECK(heard[999].right == 200 * level);
    CHECK(heard[1198].right == level);
    CHECK(heard[1199].right == 0);
}

TEST_CASE_METHOD(MixerFixture, "Replacing the cues doubles none, loses none and lets voices ring") {
    startAt(0);
    std::vector<StereoFrame> heard;
    while (heard.size() < 12000) {
        std::vector<Cue> cues;
        for (Frame frame = 0; frame < 12000; frame += 1000) cues.push_back({frame, rightSample(1000)});
        mixer.setCues(std::move(cues));
        std::ranges::copy(render(mixer, 250), std::back_inserter(heard));
        mixer.takeSpent();
    }
    CHECK(std::ranges::count(heard, StereoFrame{0, 0.25F}) == 12000);
}

TEST_CASE_METHOD(MixerFixture, "A sample is freed by the controlling thread, once it has rung out") {
    auto sample = rightSample(1000);
    const std::weak_ptr watched = sample;
    mixer.trigger(std::move(sample), 1, Bus::Hitsounds);
    CHECK(render(mixer, 500).front().right == 0.25F);
    mixer.takeSpent();
    render(mixer, 1000);
    CHECK_FALSE(watched.expired());
    mixer.takeSpent();
    CHECK(watched.expired());
}

TEST_CASE_METHOD(MixerFixture, "Each bus has its own volume") {
    setSong([](Frame, int channel) { return channel == 0 ? 0.5F : 0; });
    mixer.setVolume(Bus::Song, 0.5F);
    mixer.setVolume(Bus::Metronome, 0);
    mixer.setCues({{500, rightSample(1), 0.5F, Bus::Hitsounds}, {500, rightSample(1), 1, Bus::Metronome}});
    startAt(0);
    CHECK(render(mixer, 501).back() == StereoFrame{0.25F, 0.125F});
}

TEST_CASE_METHOD(MixerFixture, "A mix that is too loud is turned down, not clipped") {
    const Signal tone = [](Frame frame, int) { return 0.9F * std::sin(static_cast<float>(frame) / 50); };
    setSong(tone);
    mixer.setVolume(Bus::Song, 4);
    startAt(0);
    const auto heard = render(mixer, 20000);
    CHECK(heard[loudestFrame(heard)].left <= 1);
    float distortion = 0;
    for (Frame frame = 2000; frame < 20000; ++frame)
        distortion = std::max(distortion, std::abs(heard[frame].left - tone(frame, 0) / 0.9F));
    CHECK(distortion < 0.001F);
}

TEST_CASE_METHOD(MixerFixture, "Playing, seeking, pausing and scrubbing never click") {
    setSong([](Frame frame, int) { return 0.8F * std::sin(static_cast<float>(frame) / 100); });
    std::mt19937 random(3);
    std::vector<StereoFrame> heard(1);
    for (int step = 0; step < 1000; ++step) {
        const Frame target = frameAt(1) + static_cast<Frame>(random() % frameAt(7));
        switch (random() % 4) {
        case 0: mixer.play(target); break;
        case 1: mixer.pause(); break;
        default: mixer.scrub(target);
        }
        std::ranges::copy(render(mixer, static_cast<Frame>(random() % 900)), std::back_inserter(heard));
    }
    CHECK(heard[loudestFrame(heard)].left > 0.79F);
    CHECK(largestStep(heard) < 0.02F); // the tone's own steps reach 0.008
}

TEST_CASE_METHOD(MixerFixture, "A scrub sounds a moment of the song and its cues") {
    setSong([](Frame frame, int channel) { return channel == 0 ? noiseAt(frame, 0) : 0; });
    mixer.setCues({{10500, rightSample(1)}});

    SECTION("and then stops") {
        mixer.scrub(10000);
        render(mixer, Mixer::fadeFrames);
        const auto heard = render(mixer, sampleRate);
        CHECK(heard.front().left == noiseAt(10000, 0));
        CHECK(soundingFrames(heard, &StereoFrame::right) == std::vector<Frame>{500});
        CHECK(soundingFrames(heard, &StereoFrame::left).back() < frameAt(0.1));
    }
    SECTION("and a slow drag sounds a cue once") {
        std::size_t hits = 0;
        for (Frame frame = 10000; frame < 11000; frame += 10) {
            mixer.scrub(frame);
            hits += soundingFrames(render(mixer, 400), &StereoFrame::right).size();
        }
        CHECK(hits == 1);
    }
}
