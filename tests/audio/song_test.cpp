#include "audio/decoding/block_reader.h"
#include "audio/decoding/block_schedule.h"
#include "audio/decoding/pcm.h"
#include "tests/audio/fixtures.h"

#include <catch2/catch.hpp>

#include <atomic>
#include <numbers>
#include <random>

using namespace tactus::audio;
using namespace tactus::audio::testing;

namespace {

// Reads in order, and so never seeks.
std::vector<StereoFrame> straightDecode(const std::filesystem::path& path) {
    BlockReader reader(openDecoder(path).value());
    std::vector<StereoFrame> frames;
    for (int block = 0; block < reader.blockCount(); ++block)
        for (const StereoFrame frame : reader.read(block))
            frames.push_back({fromPcm(toPcm(frame.left)), fromPcm(toPcm(frame.right))});
    return frames;
}

} // namespace

TEST_CASE_METHOD(SoundFolder, "After any seek the samples played are those of a straight decode") {
    const int format = GENERATE(mp3, vorbis);
    CAPTURE(format);
    const auto path = record("long", {format, 44100, 1, 300, [](Frame frame, int channel) {
                                          if (frame % 44100 == 0) return 0.7F;
                                          return frame < 150 * 44100 ? 0 : noiseAt(frame, channel);
                                      }});
    const auto straight = straightDecode(path);
    Mixer mixer;
    mixer.setSong(loadWhole(path));
    std::mt19937 random(1);
    for (int seek = 0; seek < 100; ++seek) {
        const Frame target = random() % frameAt(298);
        mixer.play(target);
        render(mixer, Mixer::fadeFrames);
        REQUIRE(largestDifference(render(mixer, sampleRate),
                                  std::span(straight).subspan(target, sampleRate)) == 0);
    }
}

TEST_CASE_METHOD(SoundFolder, "Blocks are the same in whatever order they are decoded") {
    const auto [format, rate] = GENERATE(table<int, int>({{wav16, 44100},
                                                          {flac, 32000},
                                                          {vorbis, 44100},
                                                          {vorbis, 48000},
                                                          {opus, 48000},
                                                          {mp3, 44100},
                                                          {mp3, 22050}}));
    CAPTURE(format, rate);
    const auto path = record("song", {format, rate, 2, 14.1, [](Frame frame, int channel) {
                                          return frame % 30000 < 20000 ? noiseAt(frame, channel) : 0;
                                      }});
    const auto straight = straightDecode(path);
    BlockReader reader(openDecoder(path).value());
    for (const int block : {7, 3, 1, 6, 0, 4, 5, 2}) {
        CAPTURE(block);
        const auto expected = std::span(straight).subspan(block * blockFrames, blockFrames);
        CHECK(largestDifference(reader.read(block), expected) <= 0.5F / pcmFullScale);
    }
}

TEST_CASE_METHOD(SoundFolder, "Resampling leaves no seam between blocks and no delay") {
    const int rate = GENERATE(8000, 22050, 44100, 44101, 192000);
    CAPTURE(rate);
    const auto tone = [](double time) {
        return static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * 997 * time));
    };
    const auto song = loadWhole(record("tone.wav", {wavFloat, rate, 1, 7, [&](Frame frame, int) {
                                                        return tone(static_cast<double>(frame) / rate);
                                                    }}));
    std::vector<StereoFrame> ideal;
    for (Frame frame = frameAt(1); frame < frameAt(6.5); ++frame)
        ideal.push_back({tone(secondsAt(frame)), tone(secondsAt(frame))});
    CHECK(largestDifference(framesOf(*song, frameAt(1), std::ssize(ideal)), ideal) < 2 / pcmFullScale);
}

TEST_CASE_METHOD(SoundFolder, "A CD's treble comes through whole, each channel by itself") {
    const auto tone = [](double time, int channel) {
        return static_cast<float>(0.5 *
                                  std::sin(2 * std::numbers::pi * (channel == 0 ? 18997 : 12007) * time));
    };
    const auto song =
        loadWhole(record("tones.wav", {wavFloat, 44100, 2, 5, [&](Frame frame, int channel) {
                                           return tone(static_cast<double>(frame) / 44100, channel);
                                       }}));
    std::vector<StereoFrame> ideal;
    for (Frame frame = frameAt(0.5); frame < frameAt(4.5); ++frame)
        ideal.push_back({tone(secondsAt(frame), 0), tone(secondsAt(frame), 1)});
    CHECK(largestDifference(framesOf(*song, frameAt(0.5), std::ssize(ideal)), ideal) < 0.001F);
}

TEST_CASE_METHOD(SoundFolder, "The centre of a surround song is heard on both sides") {
    const auto [format, centre] = GENERATE(table<int, int>({{wav16, 2}, {vorbis, 1}}));
    const Signal signal = [centre = centre](Frame frame, int channel) {
        return channel == centre ? clickAt(9000)(frame, 0) : 0;
    };
    const auto click =
        framesOf(*loadWhole(record("surround", {format, sampleRate, 6, 1, signal})), 9000, 1)[0];
    CHECK(click.left > 0.1F);
    CHECK(click.right == Approx(click.left).margin(0.01));
}

TEST_CASE("The block at the playhead is decoded first, and each block once") {
    BlockSchedule schedule(10);
    CHECK(schedule.takeFrom(7) == 7);
    CHECK(schedule.takeAfter(std::nullopt) == 3);
    CHECK(schedule.takeAfter(3) == 4);
    std::vector<int> rest;
    while (const auto block = schedule.takeFrom(7)) rest.push_back(*block);
    CHECK(rest == std::vector{8, 9, 0, 1, 2, 5, 6});
    CHECK_FALSE(schedule.takeAfter(4));
}

TEST_CASE_METHOD(SoundFolder, "A song reports the end of loading, or its failure") {
    std::atomic<int> reports = 0;
    auto song = Song::open(pathOf("missing.ogg"), [&] { ++reports; });
    waitUntil([&] { return reports > 0; });
    CHECK(song->state() == Song::State::Failed);
    CHECK_THAT(song->error(), Catch::Contains("missing.ogg"));
    CHECK(song->length() == 0);

    reports = 0;
    song = Song::open(record("a.wav", {.seconds = 9, .signal = noiseAt}), [&] { ++reports; });
    std::array<Level, 50> levels;
    waitUntil([&] {
        song->levels(0, 10000, levels);
        return song->state() == Song::State::Ready;
    });
    CHECK(song->progress() == 1);
    song.reset();
    CHECK(reports > 0);
}

TEST_CASE_METHOD(SoundFolder, "Waveform levels") {
    const auto song =
        loadWhole(record("noise.wav", {.seconds = 9.01, .signal = [](Frame frame, int channel) {
                                           return frame == 200'001 ? 0.75F : noiseAt(frame, channel);
                                       }}));
    SECTION("are the samples themselves when zoomed far in") {
        std::array<Level, 20> levels;
        song->levels(95990, 1, levels);
        for (int column = 0; column < 20; ++column) {
            CHECK(levels[column].low == std::min(noiseAt(95990 + column, 0), noiseAt(95990 + column, 1)));
            CHECK(levels[column].high == std::max(noiseAt(95990 + column, 0), noiseAt(95990 + column, 1)));
        }
    }
    SECTION("show a peak of one sample in one column at any zoom") {
        const double width = GENERATE(1.5, 40.0, 64.0, 333.3, 5000.0, 70000.0, 1e6);
        std::array<Level, 7> levels;
        song->levels(200'001.5 - 3.5 * width, width, levels);
        for (int column = 0; column < 7; ++column) CHECK((levels[column].high == 0.75F) == (column == 3));
    }
    SECTION("give the loudness up to the last frame, and nothing outside the song") {
        std::array<Level, 12> levels;
        song->levels(-48000, 48000, levels);
        CHECK(levels.front() == Level{});
        CHECK(levels.back() == Level{});
        for (int column = 1; column <= 10; ++column)
            CHECK(levels[column].rms == Approx(0.25 / std::sqrt(3)).epsilon(0.05));
    }
}

TEST_CASE_METHOD(SoundFolder, "A sample loads at 48 kHz") {
    const auto sample = loadSample(record("hit.wav", {wav16, 24000, 1, 2.5, clickAt(50000)})).value();
    CHECK(sample->frames.size() == 120000);
    CHECK(loudestFrame(sample->frames) == 100000);
    CHECK_FALSE(loadSample(record("long.wav", {wav16, 100, 1, 61, noiseAt})));
}

TEST_CASE("Built-in samples strike on their first frame and end in silence") {
    const auto which =
        static_cast<BuiltInSample>(GENERATE(range(0, static_cast<int>(BuiltInSample::MetronomeBar) + 1)));
    CAPTURE(which);
    const auto& frames = builtInSample(which)->frames;
    CHECK(std::abs(frames.front().left) > 0.05F);
    CHECK(frames[loudestFrame(frames)].left < 0.7F);
    CHECK(frames.back() == StereoFrame{});
}
