#pragma once

#include "editor-core/arrows/game/dues.h"

namespace tactus::arrows {

/// A perfect player faces `side` from `time` on, for what is due at `due`.
struct Turn {
    Seconds time;
    Seconds due;
    Direction side = Direction::Up;

    bool operator==(const Turn&) const = default;
};

/// No turn comes earlier before its catch. It is inside the crit window.
constexpr Seconds turnLead{0.085};

/// One for each moment at which something is due, in time order, even where the side stays the same.
/// Each depends only on its neighbours, so any part of a level is played as it is in the whole.
std::vector<Turn> turnsFor(std::span<const Due> dues, int directionCount);

} // namespace tactus::arrows
