#include "editor-core/arrows/patterns/blocks.h"

namespace tactus::arrows {

std::vector<Event> arrowsOf(const Level& /*level*/, const Event& /*block*/) {
    return {};
}

void checkBlocks(const Level& /*level*/, std::vector<Problem>& /*problems*/) {}

} // namespace tactus::arrows
