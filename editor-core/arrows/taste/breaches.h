#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/arrows/taste/preset.h"

namespace tactus::arrows {

/// Adds a warning for each breach of the preset, at most one for each line and rule.
void checkTaste(const Level& level, const Preset& preset, std::vector<Problem>& problems);

} // namespace tactus::arrows
