#pragma once

#include "editor-core/arrows/level.h"

// What a pattern block becomes.
namespace tactus::arrows {

/// The plain arrows that the level's circumstances pick for a block, at their written beats, in order.
std::vector<Event> arrowsOf(const Level& level, const Event& block);

void checkBlocks(const Level& level, std::vector<Problem>& problems);

} // namespace tactus::arrows
