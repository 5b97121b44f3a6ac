#pragma once

#include "editor-core/arrows/game/scene.h"
#include "widgets/look/canvas.h"

namespace tactus::arrows {

/// Fills the canvas.
void paintScene(Canvas& canvas, const Level& level, const Selection& selection, const Scene& scene);

/// Names the blocks that run at `time`, in a corner.
void paintRunningBlocks(Canvas& canvas, const Level& level, Seconds time);

} // namespace tactus::arrows
