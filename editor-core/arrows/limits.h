#pragma once

#include "editor-core/arrows/level_line.h"

#include <optional>

namespace tactus::arrows {

/// The limit that makes a line unreadable; absent if its fault is of another kind, such as a typing error.
std::optional<std::string> brokenLimit(const LevelLine& line);

} // namespace tactus::arrows
