#pragma once

#include "editor-core/timing/tempo_map.h"

#include <functional>

// Choosing the notes that carry a rhythm, in any game.
namespace tactus {

/// How strongly the metre stresses a moment: 4 at a bar's start, 3 on a beat, 2 on a half, 1 on a
/// quarter, and 0 on anything finer.
double metricalWeight(const TempoMap& tempo, Seconds time);

/// From 0. A moment that a rounding has put just before a bar counts as in it.
std::int64_t barAt(const TempoMap& tempo, Seconds time);

struct Onset {
    Seconds time;
    double weight = 0;
};

/// Offers the onsets to `keeps`, the heaviest first, each by its index and with the time to the nearest
/// one kept so far. Returns which were kept.
std::vector<bool> keepHeaviest(std::span<const Onset> onsets,
                               const std::function<bool(std::size_t index, Seconds room)>& keeps);
/// The heaviest that lie at least `leastGap` apart.
std::vector<bool> keepHeaviest(std::span<const Onset> onsets, Seconds leastGap);

/// The gap that this share of the gaps between the rising times is shorter than; a second without any.
Seconds gapAtShare(std::span<const Seconds> times, double share);

} // namespace tactus
