#include "editor-core/arrows/level.h"
#include "editor-core/document/rating.h"

namespace tactus::arrows {

Rating Level::rating(std::string_view /*mods*/) const {
    return {};
}

std::vector<Selection> Level::findSimilar(const Selection& /*figure*/) const {
    return {};
}

} // namespace tactus::arrows
