#pragma once

#include <cstdlib>
#include <filesystem>

namespace tactus {

/// Real levels and maps are other people's work, so they stay outside the project: in the folder
/// that TACTUS_SHARED names, or in `shared` beside the checkout. It may well be absent.
inline std::filesystem::path sharedFolder() {
    const char* const named = std::getenv("TACTUS_SHARED");
    return named != nullptr ? named : TACTUS_SOURCE_DIR "/../shared";
}

} // namespace tactus
