#pragma once

#include "editor-core/catch/map.h"

namespace tactus::osu {

/// The game's star rating, by its difficulty version 20260706. It reads the whole map.
double starRating(const Map& map, const Mods& mods = {});

} // namespace tactus::osu
