#pragma once

#include "audio/analysis/tempo/beats.h"

namespace tactus::audio::tempo {

// Puts the beats on one even grid, if they stray from it no more than players with this jitter
// do from a click. Returns whether it did.
bool straightenIfSteady(std::span<HeardBeat> beats, const Features& features, double jitter);

// The same for each part between changes of tempo. Its stiff beats are judged, and its supple ones are moved.
void straightenSteadyParts(std::span<HeardBeat> supple, std::span<const HeardBeat> stiff,
                           std::span<const double> changes, const Features& features, double jitter);

} // namespace tactus::audio::tempo
