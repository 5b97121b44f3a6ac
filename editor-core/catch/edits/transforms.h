#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/map.h"

// Moving, mirroring and reversing are in the seam; these are catch's own.
namespace tactus::osu {

/// From the leftmost to the rightmost fruit or droplet, without mods; absent for showers alone.
std::optional<Interval> xExtentOf(const Map& map, const Selection& objects);

/// Widens or narrows the objects about `centre`, or about their own middle, as far as the walls allow.
/// A factor of -1 flips them where they stand.
Edit scaleX(const Map& map, const Selection& objects, double factor, std::optional<double> centre = {});

/// Stretches the objects' beats, and their streams and showers, away from the first one's start.
Edit scaleTime(const Map& map, const Selection& objects, double factor);

} // namespace tactus::osu
