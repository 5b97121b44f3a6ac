#pragma once

#include "audio/analysis/tempo/features.h"

namespace tactus::audio::tempo {

constexpr int ticksPerPulse = 24;

// One way to count beats along the pulses.
struct Reading {
    int length = ticksPerPulse; // of a beat, in ticks
    int phase = 0;              // the tick of the first beat
    double bpm = 0;
    double score = 0;       // the logarithm of its odds
    int offBeatPhase = 0;   // the best other phase
    double offBeatOdds = 0; // of that, against this one

    Reading offBeat() const { return {length, offBeatPhase, bpm, score, phase, 1 / offBeatOdds}; }
};

// One for each length of beat that could be meant, at its best phase.
std::vector<Reading> readMetre(const Features& features, std::span<const double> pulses);

std::vector<double> beatsOf(const Reading& reading, std::span<const double> pulses);

} // namespace tactus::audio::tempo
