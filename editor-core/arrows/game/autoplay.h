#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/runtime/play.h"

namespace tactus::arrows {

/// What a perfect player presses in a play of `span`, at least up to `until`.
std::vector<Input> perfectInputs(const Level& level, TimeSpan span, Seconds until);

} // namespace tactus::arrows
