#pragma once

#include "audio/analysis/tempo/beats.h"

namespace tactus::audio::tempo {

// Where the music changes over from one run of beats to a later one, which overlaps it.
class Handover {
public:
    struct Cut {
        int earlier = 0; // the first beat that is dropped
        int later = 0;   // the beat that takes its place
        double score = 0;
    };

    Handover(std::span<const HeardBeat> earlier, std::span<const HeardBeat> later, const Curve& onsets);

    // For those beats, or for the same tempos at other phases. Scores differ as the logarithms of odds do.
    Cut bestCut(std::span<const HeardBeat> earlier, std::span<const HeardBeat> later) const;

private:
    double m_start = 0;
    Curve m_lead; // how much more of the onsets the earlier beats have met than the later, up to each step
};

// Carries on from `beats` with `later`, from the best cut. Returns a time within the last beat before it.
double join(std::vector<HeardBeat>& beats, std::span<const HeardBeat> later, const Curve& onsets);

} // namespace tactus::audio::tempo
