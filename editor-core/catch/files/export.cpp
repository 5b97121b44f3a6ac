#include "editor-core/catch/files/export.h"

#include "editor-core/catch/files/names.h"
#include "editor-core/catch/map.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"

namespace tactus::osu {
namespace {

namespace fs = std::filesystem;

/// False for a link that leads out of the set's folder.
bool addToSet(SetContents& set, const fs::path& file) {
    std::string name = file.lexically_relative(set.folder).generic_string();
    const bool isInside = liesIn(file, set.folder);
    if (isInside)
        set.members.push_back({.name = std::move(name), .source = file});
    else
        set.leftOut.insert(std::move(name));
    return isInside;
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

std::set<std::string> fileNamesIn(const Workspace& workspace) {
    std::set<std::string> names;
    for (const OpenFile& file : workspace.files()) {
        const auto& map = dynamic_cast<const Map&>(*file.chart);
        names.insert(map.songName());
        for (const Line& line : map.document().lines()) {
            if (map.roleOf(line.id) == LineRole::Header && map.sectionAt(line.place) == Section::Events)
                names.emplace(parseEvent(line.text(), 0).file);
        }
        names.merge(sampleFilesOf(map));
    }
    names.erase("");
    return names;
}

Result<SetContents> gatherBeside(const Workspace& workspace, const fs::path& folder) {
    if (isSetsOwnFolder(workspace, folder)) return gatherFolder(folder);
    std::set<fs::path> used;
    for (const std::string& name : fileNamesIn(workspace)) {
        if (const auto found = staysInFolder(name) ? findNamedFile(folder, name) : std::nullopt)
            used.insert(*found);
    }
    SetContents set{.folder = folder};
    for (const fs::path& file : used) addToSet(set, file);
    return set;
}

/// Hands over the name and bytes of each of the set's files that is wanted.
Result<> readFilesOf(const SetContents& set, const std::function<bool(const std::string&)>& isWanted,
                     const std::function<Result<>(const std::string&, const std::string&)>& take) {
    std::set<std::string> superseded(set.removed.begin(), set.removed.end());
    for (const Member& member : set.members) superseded.insert(member.name);
    std::vector<Archive::Entry> kept = set.archive.entries();
    std::erase_if(kept, [&](const Archive::Entry& entry) {
        return !superseded.insert(entry.name).second || !isWanted(entry.name);
    });
    Result<> done = set.archive.read(
        kept, [&](const Archive::Entry& entry, const std::string& bytes) { return take(entry.name, bytes); });
    for (const Member& member : set.members) {
        if (!done || !isWanted(member.name)) continue;
        done = (member.source.empty() ? member.bytes : readFile(member.source, mostMemberBytes))
                   .and_then(std::bind_front(take, member.name));
    }
    return done;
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

std::string leftOutText(const SetContents& set) {
    if (set.leftOut.empty()) return {};
    return fmt::format("Left out for lying outside the set's folder: {}{}.", excerpt(*set.leftOut.begin()),
                       set.leftOut.size() > 1 ? fmt::format(" and {} more", set.leftOut.size() - 1) : "");
}

Result<SetContents> gatherFolder(const fs::path& folder) {
    SetContents set{.name = fs::absolute(folder / "").parent_path().filename().string(), .folder = folder};
    std::uint64_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        // An earlier export may lie there.
        if (!entry->is_regular_file(ignored) || isArchiveName(entry->path())) continue;
        if (!addToSet(set, entry->path())) continue;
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
    std::ranges::remove_copy_if(fileNamesIn(workspace), std::inserter(set->leftOut, set->leftOut.end()),
                                staysInFolder);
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

Result<std::vector<fs::path>> writeFolder(const SetContents& set, const fs::path& folder,
                                          const BeforeReplacing& beforeReplacing) {
    std::error_code error;
    if (fs::create_directories(folder, error); error)
        return failure("{}: {}", folder.string(), error.message());

    const auto isThere = [&](const std::string& name) { return fs::exists(folder / name, error); };
    std::set<std::string> unchanged;
    Result<> done = readFilesOf(set, isThere, [&](const std::string& name, const std::string& bytes) {
        if (readFile(folder / name, bytes.size()) != bytes) return beforeReplacing(folder / name);
        unchanged.insert(name);
        return Result<>();
    });
    for (const std::string& name : set.removed) {
        if (done && isThere(name)) done = beforeReplacing(folder / name);
    }

    std::vector<fs::path> written;
    const auto write = [&](const std::string& name, const std::string& bytes) -> Result<> {
        const fs::path& path = written.emplace_back(folder / name);
        if (unchanged.contains(name)) return {};
        // A link that is already there must not take the file elsewhere.
        if (!liesIn(path, folder)) return failure("{}: it would lie outside the folder", path.string());
        if (fs::create_directories(path.parent_path(), error); error)
            return failure("{}: {}", path.string(), error.message());
        return writeFile(path, bytes);
    };
    if (done)
        done = readFilesOf(
            set, [](const std::string&) { return true; }, write);
    return done.map([&] {
        for (const std::string& name : set.removed) {
            const auto isIt = [&](const fs::path& path) { return isSameFile(path, folder / name); };
            if (std::ranges::none_of(written, isIt)) fs::remove(folder / name, error);
        }
        return written;
    });
}

Result<fs::path> writeToSongs(const SetContents& set, const fs::path& songs,
                              const BeforeReplacing& beforeReplacing) {
    const bool livesThere = !set.folder.empty() && isSameFile(set.folder.parent_path(), songs);
    fs::path folder = livesThere ? set.folder : songs / set.name;
    return writeFolder(set, folder, beforeReplacing).map([&](const std::vector<fs::path>&) {
        return folder;
    });
}

} // namespace tactus::osu
