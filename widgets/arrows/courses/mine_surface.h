#pragma once

#include "editor-core/arrows/courses/mine/mine.h"
#include "widgets/arrows/courses/screen.h"

namespace tactus::arrows::courses::mine {

/// All that is above the ground: the sky, the winding tower and the haul that the ending pours.
void paintSurface(Screen& screen, const Mine& mine);

} // namespace tactus::arrows::courses::mine
