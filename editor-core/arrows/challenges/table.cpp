#include "editor-core/arrows/challenges/table.h"

namespace tactus::arrows {

Companions findChallengeTable(const std::filesystem::path& /*level*/) {
    return {};
}

} // namespace tactus::arrows
