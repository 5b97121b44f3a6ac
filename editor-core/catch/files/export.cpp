#include "editor-core/catch/files/export.h"

#include "editor-core/catch/files/names.h"
#include "editor-core/catch/map.h"
#include "editor-core/document/files.h"
#include "editor-core/editing/edits.h"

namespace tactus::osu {
namespace {

namespace fs = std::filesystem;

/// Absent for a link that leads out of the folder.
std::optional<Member> memberFor(const fs::path& folder, const fs::path& file) {
    if (!liesIn(file, folder)) return std::nullopt;
    return Member{.name = file.lexically_relative(folder).generic_string(), .source = file};
}

/// Whether all that lies in the folder can be taken for part of the open set.
bool isSetsOwnFolder(const Workspace& workspace, const fs::path& folder) {
    const Header& header = dynamic_cast<const Map&>(workspace.chart()).header();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        const auto endsIn = [&](const char* ending) { return hasExtension(path, ending); };
        const auto isThatFile = [&](const OpenFile& file) {
            return isSameFile(file.savedPath.value_or(file.path), path);
        };
        if (endsIn(".osu") && std::ranges::none_of(workspace.files(), isThatFile) &&
            !path.filename().string().starts_with(setName(header)))
            return false;
        constexpr std::array endings{".osu", ".osb", ".osz", ".mp3", ".ogg", ".wav", ".png", ".jpg", ".jpeg",
                                     ".avi", ".flv", ".mp4", ".mov", ".mpg", ".wmv", ".m4v", ".ini", ".txt"};
        if (!entry->is_directory(error) && !isLitter(path.filename().string()) &&
            std::ranges::none_of(endings, endsIn))
            return false;
    }
    return !error;
}

std::set<fs::path> filesUsedBy(const Map& map, const fs::path& folder) {
    std::set<std::string> names{map.songName()};
    for (const Line& line : map.document().lines()) {
        if (map.roleOf(line.id) == LineRole::Header && map.sectionAt(line.place) == Section::Events)
            names.emplace(parseEvent(line.text(), 0).file);
    }
    names.merge(sampleFilesOf(map));

    std::set<fs::path> files;
    for (const std::string& name : names) {
        const std::optional<fs::path> found =
            !name.empty() && staysInFolder(name) ? findNamedFile(folder, name) : std::nullopt;
        if (found) files.insert(*found);
    }
    return files;
}

Result<SetContents> gatherBeside(const Workspace& workspace, const fs::path& folder) {
    if (isSetsOwnFolder(workspace, folder)) return gatherFolder(folder);
    std::set<fs::path> used;
    for (const OpenFile& file : workspace.files())
        used.merge(filesUsedBy(dynamic_cast<const Map&>(*file.chart), folder));
    SetContents set{.folder = folder};
    for (const fs::path& file : used) {
        if (std::optional<Member> member = memberFor(folder, file)) set.members.push_back(std::move(*member));
    }
    return set;
}

/// Every name that an open difficulty has had, in a step done or undone.
std::set<std::string> everyNameOf(const Workspace& workspace) {
    std::set<std::string> names;
    for (const OpenFile& file : workspace.files()) names.insert(file.path.filename().string());
    for (const Step& step : workspace.history().steps()) {
        for (const Change& change : step.changes) {
            if (change.kind == Change::Kind::Name) names.insert(change.path.string());
            if (change.absent) names.insert(change.absent->path.filename().string());
        }
    }
    for (const OpenFile& file : workspace.files()) {
        if (file.savedPath && !file.savedPath->empty()) names.insert(file.savedPath->filename().string());
    }
    return names;
}

} // namespace

Result<SetContents> gatherFolder(const fs::path& folder) {
    SetContents set{.name = fs::absolute(folder / "").parent_path().filename().string(), .folder = folder};
    std::uint64_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        // An earlier export may lie there.
        if (!entry->is_regular_file(ignored) || isArchiveName(entry->path())) continue;
        std::optional<Member> member = memberFor(folder, entry->path());
        if (!member) continue;
        set.members.push_back(std::move(*member));
        total += entry->file_size(ignored);
        if (total > mostUnpackedBytes || set.members.size() > mostMembers)
            return failure("{}: it holds more than a mapset's limit of {} MB or {} files", folder.string(),
                           mostUnpackedBytes >> 20, mostMembers);
    }
    if (error) return failure("{}: {}", folder.string(), error.message());
    std::ranges::sort(set.members, {}, &Member::name);
    return set;
}

Result<SetContents> gatherMapset(const Workspace& workspace) {
    Result<SetContents> set;
    if (workspace.package() != nullptr)
        std::tie(set->archive, set->members) = contentsOf(*workspace.package());
    else
        set = gatherBeside(workspace, fs::absolute(workspace.active().path).parent_path());
    if (!set) return set;

    set->name = setName(dynamic_cast<const Map&>(workspace.chart()).header());
    std::set<std::string> former = everyNameOf(workspace);
    std::erase_if(set->members, [&](const Member& member) { return former.contains(member.name); });
    std::set<std::string> present;
    for (const OpenFile& file : workspace.files()) {
        // Any settings file with a [General] section reads as a map.
        if (workspace.package() == nullptr && !liesIn(file.path, fs::absolute(file.path).parent_path()))
            return failure("{}: it is a link that leads out of the set's folder", file.path.string());
        const auto isTaken = [&](const fs::path& name) { return present.contains(name.string()); };
        const std::string name =
            unusedPath(portableName(file.path.stem().string(), ".osu"), isTaken).string();
        present.insert(name);
        former.erase(name);
        set->members.push_back({name, file.chart->document().toBytes()});
    }
    set->removed.assign(former.begin(), former.end());
    return set;
}

Result<> writeArchive(const SetContents& set, const fs::path& path) {
    const Result<Archive> packed = set.archive.with(set.members, set.removed);
    if (!packed) return failure("{}: {}", path.string(), packed.error());
    return writeFile(path, packed->bytes());
}

Result<std::vector<fs::path>> writeFolder(const SetContents& set, const fs::path& folder) {
    std::vector<fs::path> written;
    const auto prepare = [&](const std::string& name) -> Result<fs::path> {
        const fs::path path = folder / name;
        std::error_code error;
        // A link that is already there must not take the file elsewhere.
        if (!memberFor(folder, path)) return failure("{}: it would lie outside the folder", path.string());
        if (fs::create_directories(path.parent_path(), error); error)
            return failure("{}: {}", path.string(), error.message());
        return written.emplace_back(path);
    };
    std::error_code error;
    if (fs::create_directories(folder, error); error)
        return failure("{}: {}", folder.string(), error.message());

    std::set<std::string> superseded(set.removed.begin(), set.removed.end());
    for (const Member& member : set.members) superseded.insert(member.name);
    std::vector<Archive::Entry> kept = set.archive.entries();
    std::erase_if(kept, [&](const Archive::Entry& entry) { return !superseded.insert(entry.name).second; });
    Result<> done = set.archive.read(kept, [&](const Archive::Entry& entry, const std::string& bytes) {
        return prepare(entry.name).and_then([&](const fs::path& path) { return writeFile(path, bytes); });
    });
    for (const Member& member : set.members) {
        done = done.and_then([&] { return prepare(member.name); })
                   .and_then([&](const fs::path& path) -> Result<> {
                       if (member.source.empty()) return writeFile(path, member.bytes);
                       return isSameFile(member.source, path) ? Result<>() : copyFile(member.source, path);
                   });
    }
    return done.map([&] {
        for (const std::string& name : set.removed) {
            const auto isIt = [&](const fs::path& path) { return isSameFile(path, folder / name); };
            if (std::ranges::none_of(written, isIt)) fs::remove(folder / name, error);
        }
        return written;
    });
}

Result<fs::path> writeToSongs(const SetContents& set, const fs::path& songs) {
    const bool livesThere = !set.folder.empty() && isSameFile(set.folder.parent_path(), songs);
    fs::path folder = livesThere ? set.folder : songs / set.name;
    return writeFolder(set, folder).map([&](const std::vector<fs::path>&) { return folder; });
}

} // namespace tactus::osu
