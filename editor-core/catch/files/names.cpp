#include "editor-core/catch/files/names.h"

#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tactus::osu {
namespace {

/// Cut between characters.
std::string_view atMostBytes(std::string_view text, std::size_t most) {
    while (most < text.size() && most > 0 && (text[most] & 0xC0) == 0x80) --most;
    return text.substr(0, most);
}

std::string_view orUnknown(std::string_view text) {
    return text.empty() ? "Unknown" : atMostBytes(text, 60);
}

} // namespace

bool staysInFolder(std::string_view name) {
    std::string path(name);
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':')) return false;
    return path.find('\0') == std::string::npos && ('/' + path + '/').find("/../") == std::string::npos;
}

std::string portableName(std::string_view stem, std::string_view extension) {
    std::string name(atMostBytes(stem, 240));
    std::erase_if(name, [](unsigned char c) {
        return c < ' ' || c == 0x7F ||
               std::string_view("\"<>|:*?\\/").find(char(c)) != std::string_view::npos;
    });
    name += extension;
    name.erase(name.find_last_not_of(". ") + 1);
    name.erase(0, name.find_first_not_of(". "));
    return name.empty() ? "Untitled" : name;
}

std::string mapFileName(const Header& header) {
    return portableName(fmt::format("{} ({}) [{}]", setName(header), atMostBytes(header[Key::Creator], 30),
                                    atMostBytes(header[Key::Version], 80)),
                        ".osu");
}

std::string setName(const Header& header) {
    return portableName(
        fmt::format("{} - {}", orUnknown(header[Key::Artist]), orUnknown(header[Key::Title])));
}

bool hasExtension(const std::filesystem::path& path, std::string_view extension) {
    return equalsIgnoringCase(path.extension().string(), extension);
}

bool isArchiveName(const std::filesystem::path& path) {
    return hasExtension(path, ".osz") || hasExtension(path, ".olz");
}

bool isLitter(std::string_view name) {
    return std::ranges::any_of(std::array{"__MACOSX", ".DS_Store", "Thumbs.db"}, [&](const char* litter) {
        return name.find(litter) != std::string_view::npos;
    });
}

} // namespace tactus::osu
