#include "editor-core/catch/map.h"

namespace tactus::osu {

std::vector<Selection> Map::findSimilar(const Selection& /*figure*/) const {
    return {};
}

} // namespace tactus::osu
