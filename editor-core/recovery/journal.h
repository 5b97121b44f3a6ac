#pragma once

#include "editor-core/document/workspace.h"
#include "editor-core/recovery/journal_file.h"

namespace tactus::recovery {

/// Writes down all that happens to one workspace. A workspace that is only looked at gets no file.
class Journal {
public:
    /// `file` is the one that the workspace was resumed from, if any.
    Journal(std::filesystem::path folder, std::unique_ptr<JournalFile> file, JournalFile::OnTrouble onTrouble)
        : m_folder(std::move(folder)), m_file(std::move(file)), m_onTrouble(std::move(onTrouble)) {}

    /// It must outlive the workspace's last step.
    void follow(Workspace& workspace);
    /// Call it after each step, undo, redo and save, with no transaction open.
    void record(const Workspace& workspace);
    /// The work is being left on purpose. Its history is kept if it has a file to come back with.
    void close(const Workspace& workspace);
    /// Until all is written.
    void wait();

private:
    void noteStep(const Workspace& workspace, const Step& step);
    bool canMoveTo(std::size_t doneCount) const;
    void writeCheckpoint(const Workspace& workspace);

    std::filesystem::path m_folder;
    std::unique_ptr<JournalFile> m_file;
    JournalFile::OnTrouble m_onTrouble;
    std::string m_key;

    bool m_hasCheckpoint = false;
    /// There is a step that no move can tell of.
    bool m_isBehind = false;
    std::vector<std::string> m_moves;
    std::size_t m_movedBytes = 0;
    // What the file holds, with the moves.
    std::size_t m_firstStep = 0;
    std::size_t m_endStep = 0;
    std::size_t m_doneCount = 0;
    std::uint64_t m_diskRevision = 0;
};

/// How the names of a workspace's journals start. All maps of a folder share it.
std::string journalKeyOf(const Workspace& workspace);

} // namespace tactus::recovery
