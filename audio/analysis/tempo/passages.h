#pragma once

#include "audio/analysis/tempo/bar.h"
#include "audio/analysis/tempo/beats.h"
#include "audio/analysis/tempo/metre.h"
#include "audio/analysis/tempo/pulse.h"

namespace tactus::audio::tempo {

constexpr int fewestBeats = 6;
constexpr double faintestClarity = 0.1;

// A stretch, counted in beats and bars.
struct Passage {
    Stretch stretch;
    double from = 0; // it overlaps its neighbours
    double to = 0;
    std::vector<double> pulses;
    std::vector<Reading> readings;
    Reading chosen;
    Bar bar;
    std::vector<HeardBeat> beats;

    double prominence() const { return stretch.clarity * countOf(stretch.periods); }
};

// One for each tempo, in order. There are none without a clear pulse, or after a stop request.
std::vector<Passage> passagesOf(const Features& features, const Curve& onsets, const std::stop_token& stop);

} // namespace tactus::audio::tempo
