#pragma once

#include "editor-core/catch/game/autoplay.h"
#include "widgets/catch/field_scale.h"
#include "widgets/look/canvas.h"

namespace tactus::osu {

/// The catcher's way: thin where it stands or walks, wide in a dash, and with arrowheads in a hyperdash.
void paintRoute(Canvas& canvas, const Viewport& viewport, const FieldScale& scale, const Autoplay& autoplay);
/// Labels the tightest that have room.
void paintTightSpots(Canvas& canvas, const Viewport& viewport, const FieldScale& scale,
                     const Autoplay& autoplay);
/// Says what the lines mean, in a corner of the field.
void paintRouteKey(Canvas& canvas, const Viewport& viewport);

} // namespace tactus::osu
