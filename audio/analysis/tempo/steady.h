#pragma once

#include "audio/analysis/tempo/beats.h"

namespace tactus::audio::tempo {

// Puts the beats on one even grid, if they stray from it no more than players with this jitter
// do from a click. Returns whether it did.
bool straightenIfSteady(std::span<HeardBeat> beats, const Features& features, double jitter);

// The same for each part between changes of tempo: its stiff beats on one grid, or else its supple beats.
std::vector<HeardBeat> steadiedBetween(std::vector<double> changes, std::span<const HeardBeat> stiff,
                                       std::span<const HeardBeat> supple, const Features& features,
                                       double jitter);

} // namespace tactus::audio::tempo
