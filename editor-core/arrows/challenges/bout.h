#pragma once

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/level.h"

namespace tactus::arrows {

struct PlacedChallenge {
    LineId line = LineId::None;
    double beat = 0;
    TimeSpan span;
    const Challenge* row = nullptr;
};

/// From here on one challenge has the controls: of those that run, the one that began last.
struct Stretch {
    Seconds start;
    /// Null where none runs.
    const Challenge* row = nullptr;
    /// The player is put in the middle lane, even if the lanes stay the same.
    bool recentres = false;

    Steering steering() const { return row != nullptr ? row->steering : Steering{}; }
};

/// Challenges that overlap, or follow one another too soon for a jump to land, and so are laid out as
/// one. A long or crowded chain is cut at fixed times, so that no bout depends on more than its own
/// minute of the level.
struct Bout {
    /// The player is at rest at both ends. The end belongs to the next bout.
    TimeSpan span;
    std::vector<PlacedChallenge> challenges;
    /// The first begins with the bout.
    std::vector<Stretch> stretches;
    /// The level's.
    std::uint64_t seed = 0;

    Steering steeringAt(Seconds time) const;
};

/// The one that holds `time`, or else the next.
std::optional<Bout> boutFrom(const Level& level, Seconds time);

/// The game's challenges that start at or before `time` and end after it, empty ones included.
std::vector<PlacedChallenge> challengesAt(const Level& level, Seconds time);

} // namespace tactus::arrows
