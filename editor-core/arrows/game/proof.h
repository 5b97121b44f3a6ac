#pragma once

#include "editor-core/arrows/level.h"

namespace tactus::arrows {

/// Reports what a perfect player misses, and the hazards that hurt one.
void checkPerfectPlay(const Level& level, std::vector<Problem>& problems);

} // namespace tactus::arrows
