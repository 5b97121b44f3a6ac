#pragma once

#include "widgets/catch/field_scale.h"
#include "widgets/look/canvas.h"

namespace tactus {
class Editor;
}

namespace tactus::osu {

/// Over the bar of `paintReach`: strikes out where the tier forbids the next object, dots where it advises
/// against it, and says why if `point` is there.
void paintTierGuide(Canvas& canvas, const Viewport& viewport, const Editor& editor, const Reach& reach,
                    PathPoint point);

} // namespace tactus::osu
