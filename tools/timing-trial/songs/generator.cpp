#include "tools/timing-trial/songs/generator.h"

#include "audio/frames.h"

#include <sndfile.hh>

#include <algorithm>
#include <array>
#include <numbers>

namespace tactus::trial {
namespace {

// One bar in sixteenths: x is a hit, o a soft one, O an open hi-hat, c a click, and ? a hit in some parts
// only.
struct Style {
    std::string_view name;
    double slowest;
    double fastest;
    std::string_view kick;
    std::string_view snare;
    std::string_view hat;
    std::string_view bass;
    std::string_view keys;
    bool swingsEighths = false;
};

// clang-format off
constexpr std::array styles{
    Style{"rock",      70, 240, "x.?...?.x.?...?.", "....x.......x...", "x.o.x.o.x.o.x.o.", "x.?.?.x.x.?.?.?.", "x.?.?.?.?.?.?.?."},
    Style{"pop",       70, 170, "x..?..x.?.?.....", "....x.......x...", "x?o?x?o?x?o?x?O.", "x..?..x...?.?...", "x..x..x...?..?.."},
    Style{"punk",     150, 240, "x.?.....x.x...?.", "....x.......x...", "O...O...O...O...", "x.x.x.x.x.x.x.x.", "x.x.x.x.x.x.x.x."},
    Style{"metal",    120, 220, "x?x?x?x?x?x?x?x?", "....x.......x...", "O...O...O...O...", "x.xxx.xxx.xxx.xx", "x.??x.??x.??x.??"},
    Style{"house",    110, 150, "x...x...x...x...", "....x.......x...", ".?O?.?O?.?O?.?O?", "..x?..x...x?..x.", "?..x..x...?..x.."},
    Style{"techno",   120, 190, "x...x...x...x...", "....?.......?...", "o?O?o?O?o?O?o?O?", "..xx..xx..xx..xx", "..?..?..?..?..?."},
    Style{"hardcore", 160, 240, "x...x...x...x.?.", "....x.......x...", "..O...O...O...O.", "..x...x...x...x.", "x..?..x.?..?..?."},
    Style{"two-step", 150, 190, "x.?.......x..?..", "....x..o.o..x...", "x.x.x.x?x.x.x.x?", "x.....?...x.....", "x.......?......."},
    Style{"funk",      85, 130, "x.??..?...x..?..", "....x..o.o..x..o", "xoxoxoxoxoxoxoO.", "x..?..x?..x.?..?", ".?.x..?..x.?..?."},
    Style{"hip-hop",   70, 110, "x..?...?.?x....?", "....x.......x...", "x.x?x.x.x.x?x.x.", "x......?..x.....", "x.....?...?....."},
    Style{"dembow",    85, 115, "x...x...x...x...", "...x..x....x..x.", "x.o.x.o.x.o.x.o.", "x..?..?.x..?..?.", "x..x..x.?..?..?."},
    Style{"shuffle",   70, 210, "x.....?.x.?...?.", "....x.......x...", "x.?.x.o.x.?.x.o.", "x...x...x...x.?.", "?.x.?.?.?.x.?.?.", true},
    Style{"ballad",    70, 140, "................", "................", "................", "x.......x.....?.", "x.?.x.?.x.?.x.?."},
    Style{"pulse",     70, 200, "x...x...x...x...", "................", "..?...?...?...?.", "x...?...x...?...", "x...?...?...?..."},
    Style{"metronome", 70, 240, "................", "................", "c...c...c...c...", "................", "................"},
    Style{"waltz",     90, 200, "x.........?.",     "....o...x...",     "x.?.x.?.x.?.",     "x.......?...",     "?...x.?.x..."},
};
// clang-format on

const Style& styleFor(double bpm, Draws& draws) {
    for (;;) {
        const Style& style = styles[draws.below(std::ssize(styles))];
        if (bpm >= style.slowest && bpm <= style.fastest) return style;
    }
}

// Whole bars of them. Steps are of 2% to 40%, mostly on a bar line; drift is up to 3% either way, on a ramp.
std::vector<double> beatTimes(Draws& draws, Tempo tempo, double bpm, double start, double seconds, int bar) {
    const double depth = tempo == Tempo::Drift ? draws.between(0.003, 0.02) : 0;
    const double ramp = tempo == Tempo::Drift ? draws.between(-0.06, 0.06) : 0;
    const double slowCycle = draws.between(30, 90);
    const double quickCycle = draws.between(12, 30);
    double nextStep = start + draws.between(15, 35);
    std::vector<double> beats;
    for (double time = start; time < start + seconds || std::ssize(beats) % bar != 0;) {
        if (tempo == Tempo::Steps && time > nextStep && time < start + seconds - 12 &&
            (std::ssize(beats) % bar == 0 || draws.unit() < 0.05)) {
            const double step = 1 + 0.02 * std::pow(20, draws.unit());
            bpm *= bpm * step > 240 || (bpm / step > 70 && draws.unit() < 0.5) ? 1 / step : step;
            nextStep = time + draws.between(15, 45);
        }
        beats.push_back(time);
        const double angle = 2 * std::numbers::pi * time;
        time += 60 / bpm /
                (1 + ramp * (time - start) / seconds +
                 depth * (std::sin(angle / slowCycle) + std::sin(angle / quickCycle) / 2));
    }
    return beats;
}

enum class Part { Full, Quiet, Break, HalfTime, DoubleTime };

Part partAfterFull(Draws& draws, const Style& style) {
    const double draw = draws.unit();
    if (draw < 0.24) return draw < 0.12 ? Part::Break : Part::Quiet;
    if (draw < 0.4 && style.kick.size() == 16) return Part::HalfTime;
    return draw < 0.6 && (style.name == "punk" || style.name == "metal") ? Part::DoubleTime : Part::Full;
}

class Band {
public:
    Band(GeneratedSong& song, const Style& style, Draws& draws)
        : m_song(song), m_style(style), m_draws(draws), m_kit(draws), m_key(draws.below(12)),
          m_jitter(draws.unit() < 0.35 ? draws.between(0.002, 0.008) : 0),
          m_swing(style.swingsEighths   ? draws.between(0.6, 0.7)
                  : draws.unit() < 0.25 ? draws.between(0.54, 0.66)
                                        : 0.5),
          m_bassLevel(draws.between(0.15, 0.6)), m_keysLevel(draws.between(0.04, 0.22)),
          m_leadLevel(draws.between(0, 0.3)), m_isMetronome(style.hat.front() == 'c'),
          m_isDrumsOnly(m_isMetronome || (style.kick.front() == 'x' && draws.unit() < 0.12)),
          m_hasHats(m_isMetronome || draws.unit() < 0.88), m_accentsBars(draws.unit() < 0.5) {}

    // A beatless chord, and maybe a pickup.
    void introduce() {
        for (double time = 0; time < m_song.beats.front() - 2; time += m_draws.between(2.5, 3.7))
            chord(m_kit.pad, time, 4, m_draws.below(7), 0.04);
        if (m_draws.unit() < 0.3)
            for (int step = -2 * (1 + m_draws.below(3)); step < 0; step += 2)
                add(m_kit.snare, timeOf(step), 0.7);
    }

    void play(Part part, int firstBar, int bars) {
        const int steps = 4 * m_song.beatsPerBar;
        const auto varied = [&](std::string_view pattern) {
            std::string chosen(pattern);
            for (char& hit : chosen) hit = hit != '?' ? hit : m_draws.unit() < 0.4 ? 'x' : '.';
            return chosen;
        };
        const bool hasKit = m_style.kick.front() == 'x';
        const auto drums = [&](std::string_view usual, std::string_view halved, std::string_view doubled) {
            return varied(!hasKit                    ? usual
                          : part == Part::HalfTime   ? halved
                          : part == Part::DoubleTime ? doubled
                                                     : usual);
        };
        const std::string kick = drums(m_style.kick, "x.....?...?...?.", "x...x?..x...x?..");
        const std::string snare = drums(m_style.snare, "........x.......", "..x...x...x...x.");
        const std::string hat = varied(m_style.hat);
        const std::string bass = varied(m_style.bass);
        const std::string keys = varied(m_style.keys);
        const int barsPerChord = 1 + m_draws.below(2);
        const int push = m_draws.unit() < 0.2 ? 2 : 0; // chords that come an eighth early
        const std::array degrees{0, 1 + m_draws.below(3), 4 + m_draws.below(3), 1 + m_draws.below(4)};
        const bool isLoud = part != Part::Quiet && part != Part::Break;
        const bool hasFill = hasKit && isLoud && m_draws.unit() < 0.6;

        if (hasKit && isLoud) add(m_kit.crash, timeOf(firstBar * steps), 1);
        for (int step = 0; step < bars * steps; ++step) {
            const int at = firstBar * steps + step;
            const int place = step % steps;
            const int degree = degrees[(step + push) / steps / barsPerChord % 4];
            const auto ringing = [&](const std::string& pattern) {
                const auto next = std::min(pattern.find('x', place + 1), pattern.size());
                return 0.9 * (timeOf(at - place + static_cast<int>(next)) - timeOf(at));
            };
            if (!m_isDrumsOnly) {
                if (place == 0) chord(m_kit.pad, timeOf(at), timeOf(at + steps) - timeOf(at), degree, 0.04);
                if (part != Part::Break && keys[place] == 'x')
                    chord(m_kit.keys, timeOf(at), ringing(keys), degree, m_keysLevel * (isLoud ? 1 : 0.3));
                if (isLoud && bass[place] == 'x')
                    add(m_kit.bass.note(28 + pitchOf(degree) % 12), timeOf(at), m_bassLevel, ringing(bass));
                if (isLoud && m_draws.unit() < (place % 2 == 0 ? 0.35 : m_style.swingsEighths ? 0 : 0.05))
                    add(m_kit.lead.note(60 + pitchOf(degree + m_draws.below(5))), timeOf(at), m_leadLevel,
                        0.25);
            }
            if (m_isMetronome) {
                if (hat[place] == 'c') add(m_kit.click, timeOf(at), place == 0 && m_accentsBars ? 1 : 0.5);
            } else if (hasFill && step >= bars * steps - 6) {
                add(m_draws.unit() < 0.5 ? m_kit.snare : m_kit.tom, timeOf(at), 0.8);
            } else if (isLoud) {
                strike(m_kit.kick, kick[place], at);
                strike(m_kit.snare, snare[place], at);
                if (m_hasHats) strike(hat[place] == 'O' ? m_kit.openHat : m_kit.hat, hat[place], at);
            }
        }
    }

private:
    int pitchOf(int degree) const {
        constexpr std::array scale{0, 2, 3, 5, 7, 8, 10};
        return m_key + 12 * (degree / 7) + scale[degree % 7];
    }

    double timeOf(int step) const {
        const int span = m_style.swingsEighths ? 4 : 2;
        const double along = static_cast<double>((step % span + span) % span) / span;
        const double beat = (step + span * 2 * (m_swing - 0.5) * std::min(along, 1 - along)) / 4;
        const std::vector<double>& beats = m_song.beats;
        const int before = std::clamp(static_cast<int>(beat), 0, static_cast<int>(beats.size()) - 2);
        return std::lerp(beats[before], beats[before + 1], beat - before);
    }

    void add(const Samples& sound, double time, double gain, double seconds = 4) {
        constexpr audio::Frame release = 480;
        // Three uniform draws make a bell whose deviation is the jitter.
        for (int draw = 0; draw < 3; ++draw) time += m_draws.between(-m_jitter, m_jitter);
        const auto level = static_cast<float>(gain * m_draws.between(0.8, 1.1));
        const audio::Frame start = audio::frameAt(time);
        const audio::Frame length = std::min(
            {std::ssize(sound), audio::frameAt(seconds) + release, std::ssize(m_song.samples) - start});
        for (audio::Frame frame = std::max<audio::Frame>(0, -start); frame < length; ++frame)
            m_song.samples[start + frame] +=
                sound[frame] * level * static_cast<float>(std::min(release, length - frame)) / release;
    }

    void strike(const Samples& drum, char hit, int step) {
        if (hit != '.') add(drum, timeOf(step), hit == 'o' ? 0.35 : 1);
    }

    void chord(Voice& voice, double time, double seconds, int degree, double gain) {
        for (const int above : {0, 2, 4})
            add(voice.note(52 + pitchOf(degree + above) % 12), time, gain, seconds);
    }

    GeneratedSong& m_song;
    const Style& m_style;
    Draws& m_draws;
    Kit m_kit;
    int m_key;
    double m_jitter;
    double m_swing;
    double m_bassLevel;
    double m_keysLevel;
    double m_leadLevel;
    bool m_isMetronome;
    bool m_isDrumsOnly;
    bool m_hasHats;
    bool m_accentsBars; // of the metronome
};

} // namespace

GeneratedSong generateSong(std::uint64_t seed, Tempo tempo, double seconds) {
    Draws draws(seed, static_cast<int>(tempo));
    const double anyBpm = draws.between(70, 240);
    const double bpm = draws.unit() < 0.25 ? std::round(anyBpm) : anyBpm;
    const Style& style = styleFor(bpm, draws);
    const double length = seconds > 0 ? seconds : draws.between(60, 120);
    const double start = draws.between(0, draws.unit() < 0.3 ? std::min(20.0, length / 4) : 1.5);

    GeneratedSong song{.beatsPerBar = static_cast<int>(style.kick.size() / 4), .style = style.name};
    song.beats = beatTimes(draws, tempo, bpm, start, length - start, song.beatsPerBar);
    song.samples.resize(audio::frameAt(song.beats.back() + 2));
    Band band(song, style, draws);
    band.introduce();
    const int bars = static_cast<int>(song.beats.size()) / song.beatsPerBar;
    Part part = draws.unit() < 0.5 ? Part::Quiet : Part::Full;
    for (int bar = 0; bar < bars;) {
        const int count = std::min(bars - bar, part == Part::Break  ? 2
                                               : part == Part::Full ? 8
                                                                    : 4 + 4 * draws.below(bpm > 130 ? 2 : 1));
        band.play(part, bar, count);
        bar += count;
        part = part == Part::Full ? partAfterFull(draws, style) : Part::Full;
    }
    master(song.samples, draws);
    return song;
}

void writeSong(const std::filesystem::path& path, std::span<const float> samples, int rate) {
    const int format = path.extension() == ".mp3" ? SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III
                                                  : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    std::vector<audio::StereoFrame> frames(samples.size());
    std::ranges::transform(samples, frames.begin(), [](float sample) {
        return audio::StereoFrame{sample, sample};
    });
    SndfileHandle file(path.c_str(), SFM_WRITE, format, 2, rate);
    if (file.writef(&frames.data()->left, std::ssize(frames)) != std::ssize(frames))
        throw std::runtime_error("cannot write " + path.string());
}

} // namespace tactus::trial
