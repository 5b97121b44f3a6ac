#pragma once

#include <filesystem>
#include <optional>

namespace tactus::audio {

// The seconds that an MP4 file declares (0 for one written as a stream); empty if it has no header.
// Qt 6.4's decoder gives no length, so a file that is too long would otherwise be decoded to find out.
std::optional<double> declaredMp4Seconds(const std::filesystem::path& path);

} // namespace tactus::audio
