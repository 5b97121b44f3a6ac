#pragma once

#include "editor-core/arrows/level.h"

namespace tactus::arrows {

/// The level's rating without its challenges, which no thinning makes easier.
double ratingOfArrows(const Level& level);

/// A copy with fewer, slower and plainer arrows, whose rating is at most `share` of what theirs was, if
/// thinning can get it there. Challenges, blocks and all other lines stay. It is work for a worker.
Result<std::unique_ptr<Level>> easierLevel(const Level& level, double share);

} // namespace tactus::arrows
