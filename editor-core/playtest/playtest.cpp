#include "editor-core/playtest/playtest.h"

#include "editor-core/catch/map.h"
#include "editor-core/document/files.h"
#include "editor-core/editing/edits.h"
#include "editor-core/playtest/chart_members.h"

namespace tactus {
namespace {

constexpr std::string_view briefMember = "playtest.json";

Result<Brief> briefIn(const Archive& archive) {
    if (archive.find(briefMember) == nullptr) return failure("it is neither a playtest nor its results");
    return archive.bytesOf(briefMember).and_then(fromJson<Brief>);
}

/// Reads the archive, and puts its path before the cause of any failure.
template <class Read>
auto readArchive(const std::filesystem::path& path, Read read) {
    return Archive::open(path).and_then([&](const Archive& archive) {
        return read(archive).map_error(
            [&](const std::string& cause) { return fmt::format("{}: {}", path.string(), cause); });
    });
}

/// A file that lies outside the chart's folder, even through a link, is not the chart's to give away.
bool isChartsOwn(const Workspace& workspace, const std::filesystem::path& file) {
    return workspace.package() != nullptr ||
           liesIn(file, std::filesystem::absolute(workspace.active().path).parent_path());
}

void addNamedFile(const Workspace& workspace, std::string name, std::vector<Member>& members) {
    const std::optional<std::filesystem::path> found =
        staysInFolder(name) ? workspace.findFile(name) : std::nullopt;
    if (!found || !isChartsOwn(workspace, *found)) return;
    std::ranges::replace(name, '\\', '/');
    if (std::ranges::find(members, name, &Member::name) == members.end())
        members.push_back({.name = std::move(name), .source = *found});
}

} // namespace

Member memberOf(const Brief& brief) {
    return {std::string(briefMember), toJson(brief)};
}

std::vector<Member> gatherPlaytest(const Workspace& workspace,
                                   const std::optional<std::filesystem::path>& song, Brief brief) {
    const std::unique_ptr<Chart> chart = workspace.chart().snapshot();
    // Renamed, as the designer's name for it may be a path through their own folders.
    const std::string songName = "song" + (song ? song->extension().string() : "");
    if (song || !chart->songName().empty()) chart->apply(chart->setSongName(songName).patch);

    brief.title = workspace.active().path.filename().string();
    brief.seed = chart->circumstances().seed;
    brief.picks = chart->circumstances().picks;
    std::vector<Member> members = membersOf(*chart);
    members.push_back(memberOf(brief));
    // A level's song may lie anywhere, but a map's belongs to its set.
    const auto* const map = dynamic_cast<const osu::Map*>(chart.get());
    if (song && (map == nullptr || isChartsOwn(workspace, *song)))
        members.push_back({.name = songName, .source = *song});

    if (map != nullptr) addNamedFile(workspace, map->backgroundName(), members);
    for (const std::string& name : sampleFilesOf(*chart)) addNamedFile(workspace, name, members);
    return members;
}

Result<Workspace> openPlaytest(const std::filesystem::path& path) {
    return readArchive(path, [&](const Archive& archive) {
        return briefIn(archive).and_then([&](const Brief& brief) {
            return chartIn(archive, brief.seed, brief.picks).map([&](std::unique_ptr<Chart> chart) {
                std::vector<OpenFile> files;
                files.push_back(
                    {.chart = std::move(chart), .path = path / portableName(brief.title), .needsPath = true});
                return Workspace(std::move(files), packageOf(archive, path));
            });
        });
    });
}

Result<Brief> readBrief(const std::filesystem::path& path) {
    return readArchive(path, briefIn);
}

} // namespace tactus
