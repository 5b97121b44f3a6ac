#pragma once

#include "editor-core/arrows/event.h"

#include <algorithm>

namespace tactus::arrows {

/// Catches closer than this are at one instant: no frame of the game comes between them.
constexpr Seconds oneInstant{0.001};

/// The shorter way round, from 0 to 4.
constexpr int eighthsBetween(Direction from, Direction to) {
    const int clockwise = (int(to) - int(from)) & 7;
    return std::min(clockwise, 8 - clockwise);
}

} // namespace tactus::arrows
