#pragma once

#include "audio/analysis/tempo/curves.h"
#include "audio/song.h"

#include <array>
#include <optional>
#include <stop_token>

namespace tactus::audio::tempo {

// Values a second in each kind of curve.
constexpr int riseRate = 200;
constexpr int attackRate = 1000;
constexpr double chromaRate = 12.5;

// Where a kick, a snare's body, its rattle and the cymbals lie: split at 140, 450 and 4,500 Hz.
enum Register { Bass, Body, Presence, Air, RegisterCount };

using Chroma = std::array<float, 12>;

// All that timing needs of the sound. Times count from the start of the span that was read.
struct Features {
    std::array<Curve, RegisterCount> rise;     // how much louder each register has just become
    std::array<Curve, RegisterCount> loudness; // in the same units
    Curve noiseRise;                           // the rise that most bands of Body and Presence share
    Curve attack;                              // peaks on the steep part of an attack
    Curve highAttack;                          // the part of that which comes from the treble
    std::vector<Chroma> chroma;
    bool isFromStart = true;

    // Whether the song itself starts here, rather than a span or a passage of it.
    bool startsAt(double time) const { return isFromStart && time < 0.5; }
    double seconds() const { return static_cast<double>(noiseRise.size()) / riseRate; }
    float attackAt(double time) const { return valueAt(attack, time * attackRate); }
};

// The only pass over the samples. Gives nothing if it is stopped.
std::optional<Features> listen(const Song& song, Frame from, Frame to, const std::stop_token& stop);

// A rise above its surroundings, against what is usual nearby, so that quiet passages count too.
Curve contrastOf(std::span<const float> rise, std::span<const float> loudness);

// All registers' contrast together: about 0 on average, and 3 or more at a clear onset.
Curve onsetCurve(const Features& features);

// The peak of such a curve within 10 ms.
inline float onsetNear(const Curve& onsets, double time) {
    float peak = 0;
    for (int step = -2; step <= 2; ++step) peak = std::max(peak, valueAt(onsets, time * riseRate + step));
    return peak;
}

} // namespace tactus::audio::tempo
