#pragma once

#include "editor-core/runtime/play.h"
#include "widgets/look/canvas.h"

namespace tactus {

/// For a play with a loadout: the ability bar, currency, shield and boss mechanic from `top` down, and the
/// upgrades at the right. `unit` is the HUD's, in pixels. Returns where the left column ends.
int paintKit(Canvas& canvas, const Play& play, QRect inner, int top, double unit, const QImage& abilityKey);

} // namespace tactus
