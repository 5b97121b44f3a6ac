#pragma once

#include "editor-core/arrows/level.h"

namespace tactus::arrows {

/// A copy with fewer, slower and plainer arrows, whose rating is at most `share` of the level's if
/// thinning can get it there. Challenges, blocks and all other lines stay. It is work for a worker.
Result<std::unique_ptr<Level>> easierLevel(const Level& level, double share);

} // namespace tactus::arrows
