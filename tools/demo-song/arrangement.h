#pragma once

#include "tools/demo-song/track.h"

namespace tactus::demo {

// Gives the score to the instruments and mixes them.
Track arrangeSong();

} // namespace tactus::demo
