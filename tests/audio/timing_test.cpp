#include "audio/analysis/timing.h"
#include "tests/audio/fixtures.h"
#include "tools/timing-trial/songs/generator.h"
#include "tools/timing-trial/songs/score.h"

#include <catch2/catch.hpp>

#include <numbers>

namespace tactus::audio::testing {
namespace {

using trial::Samples;
using trial::Tempo;

Timing timingOf(const Samples& samples, SongSpan span = {}, int rate = sampleRate) {
    const SoundFolder folder;
    trial::writeSong(folder.pathOf("song.wav"), samples, rate);
    return findTiming(Song(folder.pathOf("song.wav"), {}), span).value();
}

void addBlip(Samples& samples, double time, double hertz, double decay) {
    for (Frame frame = 0; frame < frameAt(8 * decay); ++frame) {
        const double age = secondsAt(frame);
        samples.at(frameAt(time) + frame) +=
            static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * age) * std::exp(-age / decay));
    }
}

Samples clicksOn(std::span<const double> beats) {
    Samples samples(frameAt(beats.back() + 1));
    for (const double beat : beats) addBlip(samples, beat, 1500, 0.005);
    return samples;
}

Samples sampled(double seconds, const std::function<double(double)>& wave) {
    Samples samples(frameAt(seconds));
    for (Frame frame = 0; frame < std::ssize(samples); ++frame)
        samples[frame] = static_cast<float>(wave(secondsAt(frame)));
    return samples;
}

// 32 beats at 120 BPM from half a second, then 150 BPM.
std::vector<double> steppedBeats() {
    std::vector<double> beats = trial::evenBeats(0.5, 120, 16.4);
    std::ranges::copy(trial::evenBeats(16.5, 150, 36), std::back_inserter(beats));
    return beats;
}

} // namespace

TEST_CASE("A metronome gets its tempo, whole or not, and its first click") {
    const double bpm = GENERATE(70.0, 97.5, 128.0, 173.43, 240.0);
    const Timing timing = timingOf(clicksOn(trial::evenBeats(0.3, bpm, 25)));
    REQUIRE(timing.sections.size() == 1);
    CHECK(timing.sections[0].bpm == Approx(bpm).margin(bpm == std::round(bpm) ? 0 : 0.005).epsilon(0));
    CHECK(timing.sections[0].time == Approx(0.3).margin(0.002));
    CHECK(timing.confidence > 0.5);
}

TEST_CASE("Generated steady songs get one section that lies on their beats") {
    int right = 0;
    int downbeats = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        const trial::GeneratedSong song = generateSong(seed, Tempo::Steady, 40);
        const Timing timing = timingOf(song.samples);
        const trial::Score score = trial::scoreOf(timing, song.beats, song.beatsPerBar);
        CAPTURE(seed);
        CHECK(timing.sections.size() == 1);
        right += score.hasRightBpm && score.worstMiss <= 0.005;
        downbeats += score.hasRightDownbeat;
    }
    CHECK(right >= 18);
    CHECK(downbeats >= 16);
}

TEST_CASE("Sections follow generated steps and drift") {
    const Tempo tempo = GENERATE(Tempo::Steps, Tempo::Drift);
    double beats = 0;
    double near = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        const trial::GeneratedSong song = generateSong(seed, tempo, 60);
        beats += static_cast<double>(song.beats.size());
        near += trial::scoreOf(timingOf(song.samples), song.beats, song.beatsPerBar).beatsNearInOctave;
    }
    CHECK(near / beats >= 0.95); // a floor for six songs; timing-trial measures the true share
}

TEST_CASE("A step in tempo starts a section on its very beat") {
    const Samples song = clicksOn(steppedBeats());
    const Timing timing = timingOf(song);
    REQUIRE(timing.sections.size() == 2);
    CHECK(timing.sections[0].bpm == 120);
    CHECK(timing.sections[1].bpm == 150);
    CHECK(timing.sections[1].time == Approx(16.5).margin(0.002));

    SECTION("and a span is timed by itself, in the song's own time") {
        const Timing part = timingOf(song, {20, 35});
        REQUIRE(part.sections.size() == 1);
        CHECK(part.sections[0].bpm == 150);
        CHECK(part.beats.front() == Approx(20.1).margin(0.002));
        CHECK(part.onsetsIn(Band::Middle).front().time == Approx(20.1).margin(0.002));
    }
    SECTION("and a grid of one tempo is told where the song leaves it") {
        const std::array grid{TempoSection{0.5, 120}};
        CHECK(checkGrid(timing, grid).at(0).leavesAt.value() == Approx(16.9).margin(0.002));
    }
    SECTION("and each section of a grid gets its own offset, in its own octave") {
        const std::array grid{TempoSection{0.48, 60}, TempoSection{16.504, 300}, TempoSection{90, 100}};
        const std::vector<SectionFit> fits = checkGrid(timing, grid);
        CHECK(fits.at(0).offset == Approx(0.02).margin(0.002));
        CHECK(fits.at(0).shareOnGrid == 0);
        CHECK(fits.at(0).bpm == Approx(60).margin(0.02));
        CHECK(fits.at(1).offset == Approx(-0.004).margin(0.002));
        CHECK(fits.at(1).shareOnGrid == 1);
        CHECK(fits.at(1).bpm == Approx(300).margin(0.05));
        CHECK(fits.at(2).beats == 0);
    }
}

TEST_CASE("A step by a simple ratio is a new tempo, though the old pulse still meets some beats") {
    const auto [before, after] =
        GENERATE(table<double, double>({{160, 120}, {120, 160}, {128, 160}, {165, 110}}));
    CAPTURE(before, after);
    const double change = 0.5 + 48 * 60 / before;
    std::vector<double> beats = trial::evenBeats(0.5, before, change - 0.1);
    std::ranges::copy(trial::evenBeats(change, after, change + 20), std::back_inserter(beats));
    const Timing timing = timingOf(clicksOn(beats));
    REQUIRE(timing.sections.size() == 2);
    CHECK(timing.sections[0].bpm == before);
    CHECK(timing.sections[1].bpm == after);
    CHECK(timing.sections[1].time == Approx(change).margin(0.002));
}

TEST_CASE("A passage that sounds as if on the off-beat takes its beat from its neighbours") {
    const int seed = GENERATE(2098, 2225, 2234); // by itself, a passage of each is counted on the off-beat
    CAPTURE(seed);
    const trial::GeneratedSong song = generateSong(seed, Tempo::Steps);
    const trial::Score score = trial::scoreOf(timingOf(song.samples), song.beats, song.beatsPerBar);
    CHECK(score.beatsNearInOctave >= 0.95 * static_cast<double>(song.beats.size()));
}

TEST_CASE("The alternatives count the same grid in other ways") {
    using Kind = TimingAlternative::Kind;
    const Timing timing = timingOf(clicksOn(trial::evenBeats(1, 120, 20)));
    const auto first = [&](Kind kind) {
        const auto found = std::ranges::find(timing.alternatives, kind, &TimingAlternative::kind);
        REQUIRE(found != timing.alternatives.end());
        return found->sections.at(0);
    };
    const double downbeat = timing.sections.at(0).time;
    CHECK(first(Kind::Half).bpm == 60);
    CHECK(first(Kind::Double).bpm == 240);
    CHECK(first(Kind::Double).time == Approx(downbeat));
    CHECK(first(Kind::OffBeat).bpm == 120);
    CHECK(std::abs(std::remainder(first(Kind::OffBeat).time - downbeat, 0.5)) == Approx(0.25));
    CHECK(std::ranges::count(timing.alternatives, Kind::Downbeat, &TimingAlternative::kind) == 3);
}

TEST_CASE("Short bursts of syllables have no steady beat") {
    int withBeat = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        Draws draws(seed, 0);
        std::vector<double> syllables{0.2};
        while (syllables.back() < 15) syllables.push_back(syllables.back() + draws.between(0.1, 0.6));
        withBeat += timingOf(clicksOn(syllables)).hasSteadyBeat();
    }
    CHECK(withBeat == 0);
}

TEST_CASE("Sound without a pulse has no steady beat") {
    Draws draws(1, 0);
    const auto tone = [](double hertz, double time) {
        return std::sin(2 * std::numbers::pi * hertz * time) / 4;
    };
    std::vector<double> syllables{0.2};
    while (syllables.back() < 30) syllables.push_back(syllables.back() + draws.between(0.1, 0.6));

    const std::map<std::string, Samples> sounds{
        {"one sample", Samples(1, 0.5F)},
        {"silence", Samples(frameAt(10))},
        {"noise", sampled(20, [&](double) { return draws.between(-0.5, 0.5); })},
        {"a held chord",
         sampled(20, [&](double time) { return tone(220, time) + tone(277.18, time) + tone(329.63, time); })},
        {"uneven syllables", clicksOn(syllables)},
        {"a second of clicks", clicksOn(std::array{0.0, 0.4, 0.8})}};
    for (const auto& [name, samples] : sounds) {
        CAPTURE(name);
        const Timing timing = timingOf(samples);
        CHECK_FALSE(timing.hasSteadyBeat());
        CHECK(timing.confidence == 0);
        CHECK(timing.alternatives.empty());
    }
}

TEST_CASE("A span that holds nothing of the song has no steady beat") {
    const SongSpan span = GENERATE(SongSpan{5, 2}, SongSpan{100, 200}, SongSpan{-9, -1}, SongSpan{0, NAN});
    CHECK_FALSE(timingOf(clicksOn(trial::evenBeats(0, 120, 10)), span).hasSteadyBeat());
}

TEST_CASE("Each band's strong onsets are those of its own sounds, on their attacks") {
    Samples samples =
        sampled(4, [draws = Draws(1, 0)](double) mutable { return draws.between(-0.001, 0.001); });
    const std::array times{0.5123, 1.7031, 2.9007};
    addBlip(samples, times[0], 60, 0.08);
    addBlip(samples, times[1], 1000, 0.03);
    addBlip(samples, times[2], 9000, 0.02);
    const Timing timing = timingOf(samples);
    for (std::size_t band = 0; band < times.size(); ++band) {
        REQUIRE_FALSE(timing.onsets[band].empty());
        const Onset strongest = std::ranges::max(timing.onsets[band], {}, &Onset::strength);
        CHECK(strongest.time == Approx(times[band]).margin(0.002));
        CHECK(strongest.strength == 1);
        // The other two spill into this band, and the noise starts at 0.
        CHECK(timing.onsets[band].size() <= times.size() + 1);
    }
}

TEST_CASE("Timing gives nothing when it is stopped or the song cannot be read") {
    const SoundFolder folder;
    CHECK_FALSE(findTiming(Song(folder.write("text.wav", "not a song"), {})));
    const std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(
        findTiming(*loadWhole(folder.record("noise.wav", {.signal = noiseAt})), {}, stop.get_token()));
}

TEST_CASE("Debian's eight songs get their tempo and beat, also at an odd speed") {
    const auto [name, bpm, attack] = GENERATE(table<std::string, double, double>({
        {"muldjord/armygeddon", 170, 0.002},
        {"muldjord/chaos_god", 170, 0},
        {"muldjord/internal_degeneration", 190, 0},
        {"muldjord/mutilated_mime", 180, 0},
        {"sectoid/Escape from chaosland", 135, 0.023},
        {"sectoid/Feelings", 95, 0.032},
        {"sectoid/Metal madness", 150, 0.035},
        {"sectoid/War of freedom", 140, 0.040},
    }));
    const std::filesystem::path folder = "/usr/share/games/fretsonfire/data/songs/" + name;
    if (!exists(folder)) {
        WARN("Skipped: install fretsonfire-songs-muldjord and fretsonfire-songs-sectoid");
        return;
    }
    Samples mix;
    for (const char* part : {"song.ogg", "guitar.ogg"}) {
        const std::shared_ptr<Song> song = loadWhole(folder / part);
        const std::vector<StereoFrame> frames = framesOf(*song, 0, song->length());
        mix.resize(std::max(mix.size(), frames.size()));
        for (std::size_t at = 0; at < frames.size(); ++at)
            mix[at] += (frames[at].left + frames[at].right) / 4;
    }
    for (const int rate : {sampleRate, 51'200}) {
        const double speed = static_cast<double>(rate) / sampleRate;
        const auto beats = trial::evenBeats(attack / speed, bpm * speed, secondsAt(std::ssize(mix)) / speed);
        const trial::Score score = trial::scoreOf(timingOf(mix, {}, rate), beats, 4);
        CAPTURE(name, speed);
        CHECK(score.hasRightBpm);
        CHECK(score.worstMiss <= 0.010);
    }
}

} // namespace tactus::audio::testing
