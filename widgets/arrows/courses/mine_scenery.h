#pragma once

#include "widgets/arrows/courses/screen.h"

namespace tactus::arrows::courses::mine {

/// A cut through coloured strata and glowing caverns, under an evening sky.
Scenery scenery();

} // namespace tactus::arrows::courses::mine
