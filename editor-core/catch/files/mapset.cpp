#include "editor-core/catch/files/mapset.h"

#include "editor-core/catch/files/names.h"
#include "editor-core/document/archive.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <fstream>

namespace tactus::osu {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t mostSetChartBytes = std::uint64_t{128} << 20;
constexpr std::uint64_t mostSetFallingObjects = 2 * mostFallingObjects;

const Map& mapOf(const OpenFile& file) {
    return dynamic_cast<const Map&>(*file.chart);
}

Result<OpenFile> mapFile(const fs::path& path, std::string bytes) {
    Result<std::unique_ptr<Map>> map = Map::fromBytes(std::move(bytes));
    if (!map) return failure("{}: {}", path.string(), map.error());
    return OpenFile{.chart = std::move(*map), .path = path};
}

/// Reads no further than the keys, so that a folder of many maps costs little.
bool isOfSameSet(const fs::path& path, const Header& header) {
    std::string start(8192, '\0');
    start.resize(std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
    const Result<std::unique_ptr<Map>> map = Map::fromBytes(start.substr(0, start.find("[Events]")));
    if (!map || header[Key::AudioFilename].empty()) return false;
    const auto agrees = [&](Key key) { return equalsIgnoringCase((*map)->header()[key], header[key]); };
    const auto shares = [&](Key key) { return !header[key].empty() && agrees(key); };
    return agrees(Key::AudioFilename) &&
           (shares(Key::Title) || (shares(Key::Artist) && shares(Key::Creator)));
}

std::vector<fs::path> mapsIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path name = entry->path().filename();
        if (hasExtension(name, ".osu") && !name.string().starts_with("._")) paths.push_back(folder / name);
    }
    std::ranges::sort(paths);
    return paths;
}

/// Gathers a set's difficulties, within limits for all of them together.
class SetReader {
public:
    explicit SetReader(fs::path path) : m_path(std::move(path)) {}

    Result<> add(Result<OpenFile> file) {
        if (!file) {
            m_causes.push_back(file.error());
        } else {
            m_lines += file->chart->document().size();
            m_falling += mapOf(*file).objects().counts().total();
            m_files.push_back(std::move(*file));
        }
        constexpr std::size_t mostRefused = 8;
        if (m_lines > mostLines || m_falling > mostSetFallingObjects)
            return failure("{}: its maps together are past the limit of {} lines or {} falling objects",
                           m_path.string(), mostLines, mostSetFallingObjects);
        if (m_causes.size() > mostRefused)
            return failure("{}, and more of its maps cannot be read", m_causes.front());
        return {};
    }

    Result<Workspace> finish(std::vector<std::string>* notes, std::shared_ptr<Package> package = {}) {
        if (m_files.empty() && !m_causes.empty()) return failure("{}", m_causes.front());
        if (m_files.empty())
            return failure("{}: there is no .osu file in it, so it is not a mapset", m_path.string());
        if (notes != nullptr) *notes = m_causes;
        std::ranges::stable_sort(m_files, {}, [](const OpenFile& file) {
            const Map& map = mapOf(file);
            return std::tuple(map.header().mode != Mode::Catch, map.header().mode,
                              map.objects().counts().combo());
        });
        const auto asked = std::size_t(std::ranges::find(m_files, m_path, &OpenFile::path) - m_files.begin());
        Workspace workspace(std::move(m_files), std::move(package));
        if (asked < workspace.files().size()) workspace.activate(asked);
        return workspace;
    }

private:
    fs::path m_path;
    std::vector<OpenFile> m_files;
    std::vector<std::string> m_causes;
    std::size_t m_lines = 0;
    std::uint64_t m_falling = 0;
};

Result<Workspace> openArchive(const fs::path& path, const Archive& archive, std::vector<std::string>* notes) {
    std::vector<Archive::Entry> maps;
    std::set<std::string_view> names;
    std::uint64_t total = 0;
    for (const Archive::Entry& entry : archive.entries()) {
        if (!hasExtension(entry.name, ".osu") || entry.name.find('/') != std::string::npos ||
            isLitter(entry.name))
            continue;
        total += entry.size;
        if (entry.size > mostChartBytes || total > mostSetChartBytes)
            return failure("{}: its maps are larger than the limit of {} MB each, or {} MB in all",
                           path.string(), mostChartBytes >> 20, mostSetChartBytes >> 20);
        if (names.insert(entry.name).second) maps.push_back(entry);
    }
    SetReader reader(path);
    Result<> added;
    const Result<> read = archive.read(maps, [&](const Archive::Entry& entry, std::string bytes) {
        return added = reader.add(mapFile(path / entry.name, std::move(bytes)));
    });
    if (!read) return added ? failure("{}: {}", path.string(), read.error()) : failure("{}", added.error());
    return reader.finish(notes, packageOf(archive, path));
}

} // namespace

Result<OpenFile> openMap(const fs::path& path) {
    return readFile(path, mostChartBytes).and_then([&](std::string bytes) {
        return mapFile(path, std::move(bytes));
    });
}

Result<Workspace> openMapset(const fs::path& path, std::vector<std::string>* notes) {
    std::error_code error;
    const bool isFolder = fs::is_directory(path, error);
    if (!isFolder && isArchiveName(path))
        return Archive::open(path).and_then(
            [&](const Archive& archive) { return openArchive(path, archive, notes); });

    SetReader reader(path);
    std::vector<fs::path> others = mapsIn(isFolder ? path : path.parent_path());
    if (!isFolder) {
        Result<OpenFile> file = openMap(path);
        if (!file) return tl::unexpected(file.error());
        const Header& header = mapOf(*file).header();
        std::erase_if(others, [&](const fs::path& other) {
            return isSameFile(other, path) || !isOfSameSet(other, header);
        });
        reader.add(std::move(file));
    }
    for (const fs::path& other : others) {
        if (const Result<> added = reader.add(openMap(other)); !added) return tl::unexpected(added.error());
    }
    return reader.finish(notes);
}

} // namespace tactus::osu
