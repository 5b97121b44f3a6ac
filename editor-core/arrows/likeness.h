#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/editing/differences.h"

namespace tactus::arrows {

/// A kind is an `EventKind`, and an arrow's place across is its `Direction`.
Likenesses likenessesOfLevel(const Level& level);

} // namespace tactus::arrows
