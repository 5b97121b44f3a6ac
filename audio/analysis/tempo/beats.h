#pragma once

#include "audio/analysis/tempo/features.h"

namespace tactus::audio::tempo {

struct HeardBeat {
    double time = 0;
    double weight = 0; // 0 where nothing marks the beat, and about 1 on a clear attack
    int inBar = 0;
};

std::vector<double> timesOf(std::span<const HeardBeat> beats);

// Carries on from `beats` with `later`, which overlap them, from the beat at which the music changes over.
void join(std::vector<HeardBeat>& beats, std::span<const HeardBeat> later, const Curve& onsets);

// Moves beats from within about 25 ms onto the attacks, evens out the players' jitter and bridges
// the gaps. Beats before the first attack and after the last are dropped.
void settle(std::vector<HeardBeat>& beats, const Features& features, const Curve& onsets);

} // namespace tactus::audio::tempo
