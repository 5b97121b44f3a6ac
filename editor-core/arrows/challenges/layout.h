#pragma once

#include "editor-core/arrows/challenges/route.h"

namespace tactus::arrows {

/// A bout's hazards, placed so that they can be avoided together with the arrows, and the proof.
struct BoutLayout {
    /// What became of one challenge's waves.
    struct Fate {
        int kept = 0;
        int moved = 0;
        int dropped = 0;
    };

    /// In the order that they appear.
    std::vector<Hazard> hazards;
    /// It avoids all but such of the game's own hazards as no route can.
    std::vector<Move> route;
    /// For each of the bout's challenges.
    std::vector<Fate> fates;
};

/// Remembered by all that it depends on, so an edit elsewhere costs nothing. Any thread may ask.
std::shared_ptr<const BoutLayout> layoutOf(const Level& level, const Bout& bout);

/// The hazards of a play that starts inside their bout. Nothing harms until just after the start, by
/// when the player can be wherever the route is, and targets that the route has shot are left out.
std::vector<Hazard> hazardsFrom(const BoutLayout& layout, Seconds start);

/// The route of such a play, from up to a second before its start.
std::vector<Move> routeFrom(const Level& level, const Bout& bout, Seconds start);

} // namespace tactus::arrows
