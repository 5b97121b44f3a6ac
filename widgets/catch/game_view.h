#pragma once

#include "editor-core/catch/falling.h"
#include "widgets/look/canvas.h"

namespace tactus::osu {

/// Fills the canvas with the game's view at `time`. `background` may be null.
void paintGameView(Canvas& canvas, const Map& map, const Mods& mods, const Selection& selection,
                   const QImage& background, Seconds time);

} // namespace tactus::osu
