#pragma once

#include "editor-core/document/workspace.h"
#include "editor-core/recovery/journal_file.h"

// Bringing work and its history back from a folder of journals.
namespace tactus::recovery {

constexpr std::uintmax_t mostClosedJournalBytes = std::uintmax_t{256} << 20;

struct Resumed {
    Workspace workspace;
    /// To go on writing; null if there was none.
    std::unique_ptr<JournalFile> journal;
    /// It holds work that was neither saved nor given up.
    bool isRecovered = false;
    /// A newer Tactus has a journal of it, which was left alone.
    bool hasNewerJournal = false;
};

/// The workspace as its journal has it, or else as it was opened. Its files may since have changed on the
/// disk, which `Workspace::lookAtDisk` tells.
Resumed resume(const std::filesystem::path& folder, Workspace opened);

/// Unsaved work that no running program has.
struct Orphan {
    std::filesystem::path journal;
    std::filesystem::path home;
};

/// Newest first. It also deletes the oldest closed journals beyond the limit.
std::vector<Orphan> findOrphans(const std::filesystem::path& folder);
Result<Resumed> adopt(const Orphan& orphan);
void discard(const Orphan& orphan);

} // namespace tactus::recovery
