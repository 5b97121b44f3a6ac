#pragma once

#include "audio/song.h"

#include <array>
#include <limits>
#include <optional>
#include <stop_token>
#include <vector>

// Finds a song's beat. Every time is in seconds from the start of the decoded audio.
namespace tactus::audio {

// One tempo, which holds until the next section. The first also holds before its time.
struct TempoSection {
    double time = 0; // of a beat
    double bpm = 0;
    int beatInBar = 0; // 0 when that beat is a downbeat, as it is unless the tempo changes within a bar
};

// Another way to count the same music.
struct TimingAlternative {
    enum class Kind { Half, Double, OffBeat, TwoThirds, ThreeHalves, ThreeQuarters, FourThirds, Downbeat };

    Kind kind = Kind::Half;
    std::vector<TempoSection> sections;
};

struct Onset {
    double time = 0;    // of the attack
    float strength = 0; // from 0 to 1, against the band's strongest
};

enum class Band { Low, Middle, High };

struct Timing {
    std::vector<TempoSection> sections; // empty for "no steady beat"
    int beatsPerBar = 4;
    std::vector<double> beats;                   // as played, from the first that is heard to the last
    double confidence = 0;                       // from 0 to 1
    std::vector<TimingAlternative> alternatives; // the likeliest first
    std::array<std::vector<Onset>, 3> onsets;    // by Band, in time order; found with or without a beat

    bool hasSteadyBeat() const { return !sections.empty(); }
    const std::vector<Onset>& onsetsIn(Band band) const { return onsets.at(static_cast<std::size_t>(band)); }
};

struct SongSpan {
    double from = 0;
    double to = std::numeric_limits<double>::infinity();
};

// Blocks, first until the song has loaded. Gives nothing if it is stopped or the song fails to load.
std::optional<Timing> findTiming(const Song& song, SongSpan span = {}, const std::stop_token& stop = {});

// How one section of a grid lies against the audio. A positive offset means that the audio is later.
struct SectionFit {
    int beats = 0;     // heard in the section; with none, the rest is zero
    double offset = 0; // the median: adding it to the section's time centres the grid
    double offsetAtStart = 0;
    double offsetAtEnd = 0;
    double worstOffset = 0;
    double shareOnGrid = 0;         // of beats within 10 ms
    double bpm = 0;                 // of the audio after `leavesAt`, in the grid's own octave
    std::optional<double> leavesAt; // the first beat that is over 10 ms off
};

// One fit for each section of `grid`, which is in time order. It is quick, as it reads no sound.
// A grid at a multiple or a whole fraction of the song's tempo counts as fitting.
std::vector<SectionFit> checkGrid(const Timing& heard, std::span<const TempoSection> grid);

// In lower case, such as "half" or "off-beat".
std::string_view nameOf(TimingAlternative::Kind kind);

} // namespace tactus::audio
