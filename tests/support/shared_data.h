#pragma once

#include <catch2/catch.hpp>

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace tactus {

/// Real levels and maps are other people's work, so they stay outside the project: in the folder
/// that TACTUS_SHARED names, or in `shared` beside the checkout. Without them a test is skipped.
inline std::optional<std::filesystem::path> sharedData(const std::filesystem::path& relative) {
    const char* const named = std::getenv("TACTUS_SHARED");
    const std::filesystem::path path = (named != nullptr ? named : TACTUS_SOURCE_DIR "/../shared") / relative;
    if (std::filesystem::exists(path)) return path;
    WARN("Skipped: there is no " << path);
    return std::nullopt;
}

} // namespace tactus
