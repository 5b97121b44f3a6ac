#pragma once

#include "editor-core/catch/edits/hitsounds.h"

namespace tactus::osu {

/// The inspector's rows for sound alone. `Map::fieldsOf` ends with these, for all edges.
std::vector<Field> soundFields(const Map& map, const Selection& objects, Edge edge);
Result<Edit> setSoundField(const Map& map, const Selection& objects, Edge edge, std::string_view key,
                           std::string_view value);

} // namespace tactus::osu
