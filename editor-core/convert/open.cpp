#include "editor-core/convert/open.h"

#include "editor-core/arrows/level.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/document/files.h"
#include "editor-core/playtest/playtest.h"

namespace tactus {

Result<std::unique_ptr<Chart>> readChart(const std::filesystem::path& path, std::string bytes) {
    return Document::fromBytes(std::move(bytes))
        .and_then([&](Document document) -> Result<std::unique_ptr<Chart>> {
            if (hasExtension(path, ".osu")) return osu::Map::read(std::move(document));
            return arrows::Level::read(std::move(document));
        })
        .map_error([&](const std::string& cause) { return fmt::format("{}: {}", path.string(), cause); });
}

Result<OpenFile> openChart(const std::filesystem::path& path) {
    if (hasExtension(path, ".osu")) return osu::openMap(path);
    return readFile(path, mostChartBytes)
        .and_then([&](std::string bytes) { return readChart(path, std::move(bytes)); })
        .map([&](std::unique_ptr<Chart> level) {
            level->setCircumstances(
                {.companions = std::make_shared<Companions>(level->findCompanions(path))});
            return OpenFile{.chart = std::move(level), .path = path};
        });
}

Result<Workspace> openWorkspace(const std::filesystem::path& path, std::vector<std::string>* notes) {
    if (hasExtension(path, playtestExtension)) return openPlaytest(path);
    std::error_code error;
    if (hasExtension(path, ".osu") || osu::isArchiveName(path) || std::filesystem::is_directory(path, error))
        return osu::openMapset(path, notes);
    return openChart(path).map([](OpenFile file) { return Workspace(std::move(file)); });
}

bool isChartFile(const std::filesystem::path& path) {
    if (isLitter(path.string()) || path.filename().string().starts_with("._")) return false;
    return hasExtension(path, ".txt") || hasExtension(path, ".osu") || osu::isArchiveName(path);
}

OpenFile newLevel(const std::filesystem::path& song) {
    return {.chart = arrows::Level::blank(song.filename().string()),
            .path = unusedPath(std::filesystem::path(song).replace_extension(".txt")),
            .needsPath = true};
}

} // namespace tactus
