#pragma once

#include "editor-core/catch/map.h"

namespace tactus::osu {

/// A sound takes its samples from the timing point in force this many ms after it.
constexpr double sampleLeniency = 5;

struct Hitsound {
    /// A sum of `Addition`s.
    int additions = 0;
    HitSample sample;
};

/// One for each of a stream's edges, or for that edge alone; one for any other object.
std::vector<Hitsound> hitsoundsOf(const ObjectLine& object, std::optional<int> edge = {});

/// With every choice made that the sample leaves to the timing point.
HitSample asPlayed(HitSample sample, const TimingTable& timing, double time);

} // namespace tactus::osu
