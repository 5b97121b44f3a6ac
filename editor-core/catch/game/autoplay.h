#pragma once

#include "editor-core/catch/game/corridor.h"
#include "editor-core/runtime/play.h"

namespace tactus::osu {

/// A fruit or droplet that even the best route catches well off the plate's middle, or misses.
struct TightSpot {
    double time = 0;
    float x = 0;
    /// Px; below 0 for a miss, by as much as the best try falls short.
    double margin = 0;
};

/// A perfect play of some span of a map.
struct Autoplay {
    std::vector<Input> inputs;
    /// The very catcher that a play gets from those inputs; its strides are the route.
    Catcher catcher;
    /// In time order.
    std::vector<TightSpot> tightSpots;
};

Autoplay autoplayOf(const Map& map, TimeSpan span, const Mods& mods);

} // namespace tactus::osu
