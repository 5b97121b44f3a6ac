#include "editor-core/arrows/patterns/library.h"

namespace tactus::arrows {

Companions findPatternFiles(const std::filesystem::path& /*level*/) {
    return {};
}

} // namespace tactus::arrows
