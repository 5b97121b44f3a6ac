#pragma once

#include "audio/analysis/timing.h"

namespace tactus::trial {

// A grid against the true beats.
struct Score {
    bool hasRightBpm = false;      // one section, within 0.02 of the mean tempo
    double worstMiss = 0;          // in seconds, from a true beat to the nearest of the grid
    int beatsNear = 0;             // true beats within 10 ms of one of the grid's
    int beatsNearInOctave = 0;     // those where the grid's tempo is also within 20%
    bool hasRightDownbeat = false; // in most bars
};

Score scoreOf(const audio::Timing& timing, std::span<const double> beats, int beatsPerBar);

std::vector<double> evenBeats(double first, double bpm, double end);

} // namespace tactus::trial
