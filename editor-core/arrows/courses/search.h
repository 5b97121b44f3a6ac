#pragma once

#include "editor-core/arrows/courses/world.h"

namespace tactus::arrows::courses {

/// A way to find a route by trying keys on copies of a world, keeping the best few at each turn.
struct Search {
    /// What may be held next. Of equally good moves, the earlier is taken.
    std::vector<Keys> moves;
    int ticksPerMove = 6;
    /// How many worlds are kept. The cost is this, times the moves, times the course's ticks.
    int width = 6;
    /// Higher is nearer the goal.
    std::function<double(const World&)> worth;
    /// Of worlds that give the same number, only the best is kept.
    std::function<std::uint64_t(const World&)> likeness;
};

/// A likeness for most games: where the player is to half a tile, how they move and what is held.
std::uint64_t playerLikeness(const World& world);

/// Gives up any world in which the player is hurt. Where none is left, it goes back a few seconds and
/// looks more widely for a while. Its work is bounded, and it is empty if it found no way.
Route searchRoute(const World& start, const Search& search);

} // namespace tactus::arrows::courses
