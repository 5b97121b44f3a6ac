#pragma once

#include "editor-core/catch/map.h"
#include "editor-core/editing/differences.h"

namespace tactus::osu {

/// By what falls and what is heard, however the lines spell it. A kind is an `ObjectKind`.
Likenesses likenessesOfMap(const Map& map);

} // namespace tactus::osu
