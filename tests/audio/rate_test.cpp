#include "audio/player.h"
#include "tests/audio/fixtures.h"

#include <catch2/catch.hpp>

#include <numbers>
#include <random>

using namespace tactus::audio;
using namespace tactus::audio::testing;

namespace {

constexpr Frame clickGap = 9973;
constexpr Frame fiveMilliseconds = sampleRate / 200;

// Songs are on the left and cues on the right.
Signal onTheLeft(const std::function<double(double frame)>& wave) {
    return [wave](Frame frame, int channel) {
        return channel == 0 ? static_cast<float>(wave(static_cast<double>(frame))) : 0;
    };
}

double toneAt(double frame) {
    return 0.5 * std::sin(2 * std::numbers::pi * 440 * frame / sampleRate);
}

double tickAt(double frame) {
    const double age = std::fmod(frame, clickGap);
    return 0.7 * std::cos(age / 5) * std::exp(-age / 100);
}

// Where a sound begins after at least 5 ms of quiet; an echo counts as another.
std::vector<Frame> onsetsIn(std::span<const StereoFrame> frames, float StereoFrame::*side) {
    std::vector<Frame> onsets;
    Frame lastLoud = -sampleRate;
    for (Frame frame = 0; frame < std::ssize(frames); ++frame) {
        if (std::abs(frames[frame].*side) < 0.05F) continue;
        if (frame - std::exchange(lastLoud, frame) > fiveMilliseconds) onsets.push_back(frame);
    }
    return onsets;
}

float peakIn(std::span<const StereoFrame> frames) {
    return frames[loudestFrame(frames)].left;
}

struct RateFixture : SoundFolder {
    Mixer mixer;
    std::vector<StereoFrame> heard;

    void setSong(const Signal& signal) {
        mixer.setSong(loadWhole(record("song.wav", {.seconds = 10, .signal = signal})));
    }

    void setClicksWithCues() {
        setSong(onTheLeft(tickAt));
        const auto hit = std::make_shared<const Sample>(Sample{{{0, 0.25F}}});
        std::vector<Cue> cues;
        for (Frame frame = 0; frame < frameAt(10); frame += clickGap) cues.push_back({frame, hit});
        mixer.setCues(cues);
    }

    // The feeder has its turn after each buffer.
    void listen(double seconds) {
        for (Frame left = frameAt(seconds); left > 0; left -= 500) {
            std::ranges::copy(render(mixer, 500), std::back_inserter(heard));
            mixer.feeder().catchUp();
        }
    }

    std::span<const StereoFrame> last(double seconds) const {
        return std::span(heard).last(frameAt(seconds));
    }
    Frame position() { return mixer.songFrameAt(std::ssize(heard) - 1).value(); }

    // Each click sounds once, with its cue, while the clock shows its frame.
    std::vector<Frame> checkedHits() {
        const auto clicks = onsetsIn(heard, &StereoFrame::left);
        auto hits = onsetsIn(heard, &StereoFrame::right);
        REQUIRE(clicks.size() == hits.size());
        for (std::size_t index = 0; index < hits.size(); ++index) {
            REQUIRE(std::abs(clicks[index] - hits[index]) <= 4);
            if (const auto shown = mixer.songFrameAt(hits[index] + 8)) REQUIRE(*shown % clickGap <= 20);
        }
        return hits;
    }
};

} // namespace

TEST_CASE_METHOD(RateFixture, "At any rate a click stays one click, on its hitsound") {
    const double rate = GENERATE(0.25, 0.35, 0.5, 0.75, 0.95, 1.5, 2.0);
    CAPTURE(rate);
    setClicksWithCues();
    mixer.setRate(rate);

    SECTION("from a lead-in") {
        mixer.play(-clickGap);
        listen(secondsAt(clickGap) * 5.5 / rate);
        const auto hits = checkedHits();
        REQUIRE(hits.size() == 5);
        CHECK(static_cast<double>(hits[4] - hits[0]) == Approx(4 * clickGap / rate).margin(1));
    }
    SECTION("after seeks, also right onto it") {
        for (const Frame target : {7 * clickGap, 3 * clickGap - 500, 20 * clickGap - 1}) {
            mixer.play(target);
            listen(secondsAt(clickGap) * 0.7 / rate);
        }
        CHECK(checkedHits().size() == 3);
    }
    SECTION("on each pass of a loop, which never drifts") {
        mixer.setLoop(Loop{2 * clickGap, 3 * clickGap});
        mixer.play(2 * clickGap);
        listen(secondsAt(clickGap) * 11.5 / rate);
        const auto hits = checkedHits();
        REQUIRE(hits.size() == 12);
        CHECK(static_cast<double>(hits[11] - hits[0]) == Approx(11 * clickGap / rate).margin(1.5));
    }
}

TEST_CASE_METHOD(RateFixture, "A stretched note keeps its pitch and its place") {
    const double rate = GENERATE(0.25, 0.55, 0.75, 1.5, 2.0);
    CAPTURE(rate);
    setSong(onTheLeft([](double frame) { return frame < sampleRate ? 0 : toneAt(frame); }));
    mixer.setRate(rate);
    mixer.play(frameAt(0.8));
    listen(0.2 / rate + 1.2);

    const auto start = std::ranges::find_if(heard, [](StereoFrame frame) { return frame.left > 0.25F; });
    CHECK(std::abs(mixer.songFrameAt(start - heard.begin()).value() - sampleRate) < fiveMilliseconds);
    const auto second = last(1);
    int cycles = 0;
    for (std::size_t frame = 1; frame < second.size(); ++frame)
        cycles += second[frame - 1].left < 0 && second[frame].left >= 0;
    CHECK(cycles == Approx(440).margin(1));
}

TEST_CASE_METHOD(RateFixture, "Changing the rate never moves the position, and loses no click or cue") {
    setClicksWithCues();
    mixer.play(1000);
    listen(0.05);
    for (const double rate : {0.5, 2.0, 1.0, 0.25, 1.5, 0.75, 1.0, 1.05}) {
        Frame before = position();
        mixer.setRate(rate);
        for (int buffer = 0; buffer < 30; ++buffer) {
            listen(0.01);
            const Frame step = position() - std::exchange(before, position());
            REQUIRE((step >= 124 && step <= 1001));
            if (buffer > 0) REQUIRE(static_cast<double>(step) == Approx(500 * rate).margin(1));
        }
    }
    const Frame passed = position() / clickGap;
    CHECK(std::ssize(checkedHits()) == passed);
}

TEST_CASE_METHOD(RateFixture, "Back at full speed the samples are exact") {
    setSong(noiseAt);
    mixer.setRate(0.35);
    mixer.play(0);
    listen(0.2);
    mixer.setRate(1);
    listen(0.1);
    const Frame end = position();
    for (Frame back = 0; back < 4000; ++back) REQUIRE(heard.rbegin()[back].left == noiseAt(end - back, 0));
}

TEST_CASE_METHOD(RateFixture, "A loop that changes during slow play is followed") {
    setClicksWithCues();
    mixer.setRate(0.5);
    mixer.play(1000);
    listen(0.1);
    mixer.setLoop(Loop{clickGap / 3, 2 * clickGap - 2000});
    listen(2);
    CHECK(position() < 2 * clickGap);
    mixer.setLoop({});
    listen(2);
    CHECK(position() > 4 * clickGap);
    CHECK(checkedHits().size() >= 7);
}

TEST_CASE_METHOD(RateFixture, "A stretched loop has no gap, however short") {
    const Frame length = GENERATE(1200, 12000); // whole cycles of the tone
    setSong(onTheLeft(toneAt));
    mixer.setRate(0.75);
    mixer.setLoop(Loop{5000, 5000 + length});
    mixer.play(5000);
    listen(1.1);
    for (Frame frame = 0; frame < sampleRate; frame += 120)
        REQUIRE(peakIn(last(1).subspan(frame, 120)) > 0.4F);
}

TEST_CASE_METHOD(RateFixture, "Starting, seeking, pausing and changing the rate never click") {
    setSong(onTheLeft([](double frame) { return 0.5 * std::sin(frame / 100); }));
    std::mt19937 random(5);
    for (int step = 0; step < 120; ++step) {
        switch (random() % 6) {
        case 0: mixer.pause(); break;
        case 1: mixer.scrub(frameAt(2)); break;
        case 2:
        case 3: mixer.play(frameAt(1) + static_cast<Frame>(random() % frameAt(5))); break;
        default: mixer.setRate(0.25 * static_cast<double>(1 + random() % 8));
        }
        listen(0.01 * static_cast<double>(random() % 6));
    }
    CHECK(peakIn(heard) > 0.45F);
    CHECK(largestDifference(std::span(heard).subspan(1), std::span(heard).first(heard.size() - 1)) < 0.02F);
}

TEST_CASE_METHOD(RateFixture, "Slow play answers at once") {
    setSong(onTheLeft([](double frame) { return frame < 5 * sampleRate ? toneAt(frame) : 0; }));
    mixer.setRate(0.25);
    mixer.play(sampleRate);
    listen(0.02);
    REQUIRE(peakIn(last(0.004)) > 0.4F);

    SECTION("to a seek") {
        mixer.play(frameAt(8));
        listen(0.01);
        CHECK(peakIn(last(0.004)) == 0);
    }
    SECTION("to a volume and a triggered sound") {
        mixer.setVolume(Bus::Song, 0);
        mixer.trigger(std::make_shared<const Sample>(Sample{{{0, 0.25F}}}), 1, Bus::Hitsounds);
        const auto buffer = render(mixer, 500);
        CHECK(buffer.front().right == Approx(0.25F).margin(0.001));
        CHECK(buffer.back().left == 0);
    }
}

TEST_CASE_METHOD(RateFixture, "When the feeder stalls, time goes on and the song comes back in step") {
    setClicksWithCues();
    mixer.setRate(0.5);
    mixer.play(1000);
    listen(0.1);
    const Frame before = position();
    std::ranges::copy(render(mixer, 2 * sampleRate), std::back_inserter(heard));
    CHECK(position() == before + sampleRate);
    std::ranges::fill(heard, StereoFrame{});
    listen(1);
    CHECK(checkedHits().size() == 2);
}

TEST_CASE_METHOD(RateFixture, "A rate out of range is the nearest that can be played, even with no song") {
    const auto [asked, played] = GENERATE(std::pair{0.0, 0.25}, std::pair{-1.0, 0.25}, std::pair{1e300, 2.0},
                                          std::pair{std::nan(""), 1.0});
    mixer.setRate(asked);
    mixer.play(0);
    listen(0.1);
    const Frame before = position();
    listen(1);
    CHECK(position() - before == frameAt(played));
}

TEST_CASE("A player with no device plays slowly a song that is still being read, and lets go of it") {
    const SoundFolder folder;
    auto song = Song::open(folder.record("a.wav", {.seconds = 20, .signal = noiseAt}));
    const std::weak_ptr watched = song;
    Player player;
    player.setSong(std::move(song));
    player.setRate(0.5);
    player.play(frameAt(15));
    waitUntil([&] { return player.position() > 15.05; });
    CHECK_FALSE(watched.expired());
    player.setSong(nullptr);
    waitUntil([&] { return watched.expired(); });
}
