#include "editor-core/catch/map.h"
#include "editor-core/document/rating.h"

namespace tactus::osu {

Rating Map::rating(std::string_view /*mods*/) const {
    return {};
}

std::vector<Selection> Map::findSimilar(const Selection& /*figure*/) const {
    return {};
}

} // namespace tactus::osu
