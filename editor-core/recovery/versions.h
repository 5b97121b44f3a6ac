#pragma once

#include "editor-core/document/result.h"

#include <chrono>
#include <filesystem>
#include <vector>

// What saves have replaced: plain copies, in a folder for each file.
namespace tactus::recovery {

constexpr std::size_t mostVersionsOfFile = 50;
constexpr std::uintmax_t mostVersionBytes = std::uintmax_t{256} << 20;

struct Version {
    std::filesystem::path copy;
    std::chrono::sys_time<std::chrono::milliseconds> replacedAt;
};

/// Newest first.
std::vector<Version> versionsOf(const std::filesystem::path& folder, const std::filesystem::path& file);
/// Unless it equals the newest. The oldest go to stay within the limits.
Result<> keepVersion(const std::filesystem::path& folder, const std::filesystem::path& file,
                     std::string_view bytes);

} // namespace tactus::recovery
