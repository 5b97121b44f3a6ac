#pragma once

#include "widgets/arrows/courses/screen.h"

namespace tactus::arrows::courses::climb {

/// A bell tower that rises out of the sunset into the stars.
Scenery scenery();

} // namespace tactus::arrows::courses::climb
