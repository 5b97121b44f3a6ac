#pragma once

#include "editor-core/arrows/patterns/blocks.h"
#include "widgets/look/canvas.h"
#include "widgets/timeline/tool.h"

namespace tactus::arrows {

/// What the blocks in view draw: their arrows as ghosts in the lanes, and each one's pattern by name.
void paintPicks(Canvas& canvas, const Viewport& viewport, const Level& level, const Selection& selection);

/// The block whose ghost is under the pointer, or `None`.
LineId blockOfGhostAt(const Level& level, const Pointer& pointer);

/// Fills the canvas with the pattern in small lanes.
void paintThumbnail(Canvas& canvas, const Pattern& pattern);

} // namespace tactus::arrows
