#include "editor-core/recovery/resume.h"

#include "editor-core/recovery/codec.h"
#include "editor-core/recovery/journal.h"

namespace tactus::recovery {
namespace {

namespace fs = std::filesystem;

/// Those that were not closed first, and then by age.
std::vector<fs::path> journalsIn(const fs::path& folder, std::string_view key) {
    std::multimap<std::pair<bool, fs::file_time_type>, fs::path, std::greater<>> ordered;
    for (const fs::path& path : filesUnder(folder)) {
        std::error_code ignored;
        if (path.filename().string().starts_with(key) && (wasClosed(path) || path.extension() == ".open"))
            ordered.emplace(std::pair(!wasClosed(path), fs::last_write_time(path, ignored)), path);
    }
    const auto paths = ordered | std::views::values;
    return {paths.begin(), paths.end()};
}

Result<Workspace> replayed(const std::vector<Record>& records) {
    if (records.empty()) return failure("it holds nothing whole");
    Result<Workspace> workspace = workspaceFrom(records.front().bytes);
    for (const Record& move : records | std::views::drop(1)) {
        if (!workspace || !makeMove(move.bytes, *workspace)) break;
    }
    return workspace;
}

/// Also for a member of a package, and for a file that is not there yet.
bool isSamePlace(const fs::path& a, const fs::path& b) {
    return a == b || isSameFile(a, b) ||
           (a.filename() == b.filename() && isSameFile(a.parent_path(), b.parent_path()));
}

std::optional<std::size_t> indexOfFileAt(const Workspace& workspace, const fs::path& path) {
    const auto found = std::ranges::find_if(workspace.files(), [&](const OpenFile& file) {
        return isSamePlace(file.path, path) || isSamePlace(*file.savedPath, path);
    });
    return found == workspace.files().end() ? std::nullopt : std::optional(found - workspace.files().begin());
}

bool knowsOf(const Workspace& workspace, const fs::path& path) {
    return indexOfFileAt(workspace, path) || std::ranges::any_of(workspace.ownPaths(), [&](const auto& own) {
               return isSamePlace(own.first, path);
           });
}

} // namespace

Resumed resume(const fs::path& folder, Workspace opened) {
    bool hasNewerJournal = false;
    for (const fs::path& path : journalsIn(folder, journalKeyOf(opened))) {
        if (isOfNewerFormat(path)) {
            hasNewerJournal = true;
            continue;
        }
        std::unique_ptr<JournalFile> journal = JournalFile::claim(path);
        if (!journal) continue;
        Result<Workspace> former = replayed(readJournal(path));
        // One folder may hold several sets.
        if (!former || std::ranges::none_of(
                           opened.files(), [&](const OpenFile& file) { return knowsOf(*former, file.path); }))
            continue;

        const bool isRecovered = !wasClosed(path) && former->isModified();
        // The crash may have come between a save and its record.
        if (isRecovered) former->lookAtDisk();
        if (!isRecovered) {
            // What the user discarded is left to redo. A history that no longer fits the files is given up.
            const bool isAtSaved = former->travelToSaved();
            former->lookAtDisk();
            if (!isAtSaved || former->isModified() || opened.active().needsPath) {
                journal->remove();
                continue;
            }
        }
        for (const OpenFile& file : opened.files()) {
            if (!knowsOf(*former, file.path))
                former->welcome({.chart = file.chart->snapshot(), .path = file.path});
        }
        if (const auto asked = indexOfFileAt(*former, opened.active().path);
            asked && (!isRecovered || opened.package() == nullptr))
            former->activate(*asked);
        if (!isRecovered) former->select({});
        if (former->files().size() == 1) former->setCircumstances(opened.chart().circumstances());
        return {std::move(*former), std::move(journal), isRecovered, hasNewerJournal};
    }
    return {.workspace = std::move(opened), .hasNewerJournal = hasNewerJournal};
}

std::vector<Orphan> findOrphans(const fs::path& folder) {
    std::vector<Orphan> orphans;
    std::vector<fs::path> closed;
    for (const fs::path& path : journalsIn(folder, "")) {
        if (isOfNewerFormat(path)) continue;
        if (wasClosed(path)) {
            closed.push_back(path);
        } else if (const std::unique_ptr<JournalFile> journal = JournalFile::claim(path)) {
            const std::vector<Record> records = readJournal(path);
            if (!records.empty() && records.back().isModified)
                orphans.push_back({path, homeIn(records.front().bytes)});
            else
                journal->close();
        }
    }
    deleteOldest(closed, mostClosedJournalBytes);
    return orphans;
}

Result<Resumed> adopt(const Orphan& orphan) {
    std::unique_ptr<JournalFile> journal = JournalFile::claim(orphan.journal);
    if (!journal) return failure("another window has opened it");
    return replayed(readJournal(orphan.journal)).map([&](Workspace workspace) {
        return Resumed{std::move(workspace), std::move(journal), true};
    });
}

void discard(const Orphan& orphan) {
    if (const std::unique_ptr<JournalFile> journal = JournalFile::claim(orphan.journal)) journal->close();
}

} // namespace tactus::recovery
