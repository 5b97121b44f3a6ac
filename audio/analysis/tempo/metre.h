#pragma once

#include "audio/analysis/tempo/features.h"

namespace tactus::audio::tempo {

constexpr int ticksPerPulse = 24;

// One way to count beats along the pulses.
struct Reading {
    int length = ticksPerPulse; // of a beat, in ticks
    int phase = 0;              // the tick of the first beat
    double bpm = 0;
    double score = 0; // the logarithm of its odds
    std::vector<double> evidence;
};

// The best phase of each likely length and its off-beat, the likeliest first.
std::vector<Reading> readMetre(const Features& features, std::span<const double> pulses);

std::vector<double> beatsOf(const Reading& reading, std::span<const double> pulses);

struct Bar {
    int length = 4;
    std::vector<int> downbeats; // each beat of the first bar, the likeliest downbeat first
};

Bar findBar(const Features& features, std::span<const double> beats);

} // namespace tactus::audio::tempo
