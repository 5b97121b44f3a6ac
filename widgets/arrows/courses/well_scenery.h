#pragma once

#include "editor-core/arrows/courses/well/inks.h"
#include "widgets/arrows/courses/screen.h"

namespace tactus::arrows::courses::well {

/// A shaft in three colours.
Scenery scenery();

/// Chooses the next of the palettes, and keeps the choice in the user's settings.
const Inks& nextPalette();

} // namespace tactus::arrows::courses::well
