#pragma once

#include "widgets/arrows/courses/screen.h"

namespace tactus::arrows::courses::runner {

/// A vault by torchlight.
Scenery scenery();

} // namespace tactus::arrows::courses::runner
