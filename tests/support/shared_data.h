#pragma once

#include "tests/support/shared_folder.h"

#include <catch2/catch.hpp>

#include <optional>

namespace tactus {

/// A path in the shared folder. Where there is none, it marks the test as skipped.
inline std::optional<std::filesystem::path> sharedData(const std::filesystem::path& relative) {
    const std::filesystem::path path = sharedFolder() / relative;
    if (std::filesystem::exists(path)) return path;
    WARN("Skipped: there is no " << path);
    return std::nullopt;
}

} // namespace tactus
