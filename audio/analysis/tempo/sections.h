#pragma once

#include "audio/analysis/tempo/beats.h"
#include "audio/analysis/timing.h"

namespace tactus::audio::tempo {

// In seconds: a beat this near to its line is on the grid.
constexpr double gridTolerance = 0.010;

// The roundest tempo that changes the length of these beats by no more than `slack`.
double roundedBpm(int beats, double seconds, double slack);

// Few sections that keep the beats, two at least, on the grid. Each starts on a beat of the one before.
std::vector<TempoSection> fitSections(std::span<const HeardBeat> beats, int beatsPerBar);

// The same grid with `factor` beats for each one, and its downbeat `shift` of the old beats later.
std::vector<TempoSection> recounted(std::span<const TempoSection> sections, int beatsPerBar, double factor,
                                    double shift);

} // namespace tactus::audio::tempo
