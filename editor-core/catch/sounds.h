#pragma once

#include "editor-core/catch/map.h"

namespace tactus::osu {

/// A sound takes its samples from the timing point in force this many ms after it.
constexpr double sampleLeniency = 5;

inline bool operator==(const HitSample& a, const HitSample& b) {
    return a.normalSet == b.normalSet && a.additionSet == b.additionSet && a.index == b.index &&
           a.volume == b.volume && a.file == b.file;
}

struct Hitsound {
    /// A sum of `Addition`s.
    int additions = 0;
    HitSample sample;

    bool operator==(const Hitsound&) const = default;
};

/// A moment at which an object sounds: a fruit, a stream's edge or a shower's end.
struct Hit {
    double time = 0;
    LineId owner = LineId::None;
    int edge = 0;
    Hitsound sound;
};

std::vector<Hit> hitsOf(const Map& map, LineId object);
/// In time order, with both ends included.
std::vector<Hit> hitsIn(const Map& map, double from, double to);

/// One for each of a stream's edges, or for that edge alone; one for any other object.
std::vector<Hitsound> hitsoundsOf(const ObjectLine& object, std::optional<int> edge = {});

/// With every choice made that the sample leaves to the timing point.
HitSample asPlayed(HitSample sample, const TimingTable& timing, double time);

} // namespace tactus::osu
