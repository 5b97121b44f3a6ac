#include "editor-core/arrows/level.h"
#include "editor-core/runtime/play.h"

namespace tactus::arrows {

Result<std::unique_ptr<Play>> Level::play(const Conditions& /*conditions*/) const {
    return failure("This cannot be played yet");
}

std::vector<Input> Level::autoplay(const Conditions& /*conditions*/) const {
    return {};
}

} // namespace tactus::arrows
