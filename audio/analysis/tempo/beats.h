#pragma once

#include "audio/analysis/tempo/features.h"

namespace tactus::audio::tempo {

struct HeardBeat {
    double time = 0;
    double weight = 0; // 0 where nothing marks the beat, and about 1 on a clear attack
    int inBar = 0;

    bool isHeard() const { return weight > 0.2; }
};

std::vector<double> timesOf(std::span<const HeardBeat> beats);

// Shifts all beats alike, by up to 50 ms.
void alignWithAttacks(std::span<HeardBeat> beats, const Features& features, const Curve& onsets);

// Stiff is for judging whether a song is steady; supple follows one that is not, through its faint passages
// too.
enum class Hold { Stiff, Supple };

// Moves beats from within about 25 ms onto the attacks, evens out the players' jitter and bridges
// the gaps. Beats before the first attack and after the last are dropped.
//  Returns the jitter, as a deviation in seconds.
double settle(std::vector<HeardBeat>& beats, const Features& features, const Curve& onsets, Hold hold);

} // namespace tactus::audio::tempo
