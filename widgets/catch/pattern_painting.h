#pragma once

#include "editor-core/catch/patterns/stamping.h"
#include "widgets/catch/field_scale.h"
#include "widgets/look/canvas.h"

namespace tactus::osu {

/// Fills the canvas with the pattern, time running up. Its moves have the colours of their classes
/// at the pattern's own tempo.
void paintThumbnail(Canvas& canvas, const Pattern& pattern, const Playfield& playfield);

/// What a stamp would add to the map and take from it, and both joins with their classes.
void paintStampGhost(Canvas& canvas, const Viewport& viewport, const Map& map, const StampOutcome& outcome,
                     const Mods& mods);

} // namespace tactus::osu
