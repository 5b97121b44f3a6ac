#include "editor-core/catch/map.h"
#include "editor-core/runtime/play.h"

namespace tactus::osu {

Result<std::unique_ptr<Play>> Map::play(const Conditions& /*conditions*/) const {
    return failure("This cannot be played yet");
}

std::vector<Input> Map::autoplay(const Conditions& /*conditions*/) const {
    return {};
}

} // namespace tactus::osu
