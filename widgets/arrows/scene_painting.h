#pragma once

#include "editor-core/arrows/level.h"
#include "widgets/look/canvas.h"

namespace tactus::arrows {

/// Fills the canvas with the game as it stands at `time` of a perfect play.
void paintScene(Canvas& canvas, const Level& level, const Selection& selection, Seconds time);

} // namespace tactus::arrows
