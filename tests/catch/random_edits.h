#pragma once

#include "editor-core/catch/edits/streams.h"
#include "editor-core/document/workspace.h"

#include <random>

namespace tactus::osu {

/// A stream on the 1/4 grid from `start`, no steeper than the game can play.
StreamShape randomShape(const Map& map, Seconds start, std::mt19937& random);

/// One of all the kinds of edit, near a random moment of the first `length` of the active map.
void editAtRandom(Workspace& workspace, Seconds length, std::mt19937& random);

} // namespace tactus::osu
