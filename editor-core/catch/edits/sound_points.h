#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/map.h"

// The samples, volume and kiai that timing points set. For the edits' own use.
namespace tactus::osu {

constexpr Interval allMapTime{-endOfTime, endOfTime};

/// Gives a point what should be in force from that map time on.
using Voicing = std::function<void(TimingPoint&, double)>;

/// Applies `voicing` at the span's start, at its points and at `times`, and goes back to what was in
/// force at its end, which is excluded. Speeds stay, and only green points that tell are added.
Edit revoice(const Map& map, Interval span, std::vector<double> times, const Voicing& voicing);

std::vector<double> pointTimesIn(const Map& map, Interval span);
/// Set, index and volume.
void takeSamples(TimingPoint& point, const TimingPoint& from);

} // namespace tactus::osu
