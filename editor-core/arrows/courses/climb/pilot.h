#pragma once

#include "editor-core/arrows/courses/climb/climb.h"

// Autoplay reads the marks in the rooms and answers what it sees, at a pace that a person can match.
namespace tactus::arrows::courses::climb {

/// The plain way up needs only the jump key. The bold one takes the short cuts.
enum class Style : std::uint8_t { Plain, Bold };

/// The key that is due now, if any.
Keys pressFor(const Climber& world, Style style);

/// The jump key, for as long as it takes the player higher.
Keys holdFor(const Climber& world);

Route routeOf(Climber world, Style style);

} // namespace tactus::arrows::courses::climb
