#include "editor-core/convert/open.h"

#include "editor-core/arrows/level.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

namespace tactus {

Result<OpenFile> openChart(const std::filesystem::path& path) {
    Result<std::string> bytes = readFile(path, mostChartBytes);
    if (!bytes) return tl::unexpected(bytes.error());
    auto level = Document::fromBytes(std::move(*bytes)).and_then(arrows::Level::read);
    if (!level) return failure("{}: {}", path.string(), level.error());
    return OpenFile{.chart = std::move(*level), .path = path};
}

bool isChartFile(const std::filesystem::path& path) {
    return equalsIgnoringCase(path.extension().string(), ".txt");
}

OpenFile newLevel(const std::filesystem::path& song) {
    return {.chart = arrows::Level::blank(song.filename().string()),
            .path = unusedPath(std::filesystem::path(song).replace_extension(".txt")),
            .needsPath = true};
}

} // namespace tactus
