#include "editor-core/catch/files/names.h"

#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tactus::osu {
namespace {

std::string_view orUnknown(std::string_view text) {
    return text.empty() ? "Unknown" : atMostBytes(text, 60);
}

} // namespace

std::string mapFileName(const Header& header) {
    return portableName(fmt::format("{} ({}) [{}]", setName(header), atMostBytes(header[Key::Creator], 30),
                                    atMostBytes(header[Key::Version], 80)),
                        ".osu");
}

std::string setName(const Header& header) {
    return portableName(
        fmt::format("{} - {}", orUnknown(header[Key::Artist]), orUnknown(header[Key::Title])));
}

bool isArchiveName(const std::filesystem::path& path) {
    return hasExtension(path, ".osz") || hasExtension(path, ".olz");
}

} // namespace tactus::osu
