#pragma once

#include "editor-core/catch/ranking/tier.h"

namespace tactus::osu {

/// What is usual in a tier, well inside what its rules allow. Times are in ms.
struct Manner {
    /// Notes are never closer than this, nor than that share of the felt beat.
    double leastGap = 0;
    double leastBeats = 0;
    /// A note with this much room on both sides is always kept. Closer ones fill a bar up to so many a
    /// second, and up to that share of the source's.
    double easyGap = 0;
    double notesPerSecond = 0;
    double shareKept = 1;

    /// The least time from one dash, or hyperdash, to the next.
    double dashEvery = endOfTime;
    double hyperdashEvery = endOfTime;
    /// In px a ms.
    double streamSpeed = 0;
    /// A stream turns no more often.
    double streamStep = 0;
    /// Of the source's stars, which the result stays under.
    double shareOfStars = 1;

    double approachRate = 0;
    double circleSize = 0;
    double drainRate = 0;
    double mostTickRate = 1;
};

inline const Manner& mannerOf(Tier tier) {
    static constexpr auto table = std::to_array<Manner>({
        {240, 0.74, 490, 2.7, 0.6, endOfTime, endOfTime, 0.33, 480, 0.55, 6, 2.5, 2.5, 1},
        {120, 0.49, 290, 3.9, 0.75, 640, endOfTime, 0.42, 300, 0.78, 7, 3, 3.5, 1},
        {100, 0.24, 160, 5.2, 0.87, 240, 900, 0.48, 160, 0.9, 8, 3.5, 4.5, 2},
        {62, 0.24, 120, 7, 0.95, 120, 240, 0.5, 120, 0.96, 8.8, 4, 5.5, 2},
        {31, 0.12, 62, 12, 1, 62, 120, 0.5, 80, 1, 9.3, 4.2, 6, 2},
    });
    return table[std::size_t(tier)];
}

} // namespace tactus::osu
