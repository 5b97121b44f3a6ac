#include "editor-core/recovery/journal.h"

#include "editor-core/recovery/codec.h"

#include <QUuid>

namespace tactus::recovery {

std::string journalKeyOf(const Workspace& workspace) {
    const std::filesystem::path home = workspace.home();
    return keyOfPath(hasExtension(home, ".osu") ? home.parent_path() : home);
}

void Journal::follow(Workspace& workspace) {
    workspace.onStep = std::bind_front(&Journal::noteStep, this);
    m_key = journalKeyOf(workspace);
    m_doneCount = workspace.history().doneCount();
    m_diskRevision = workspace.diskRevision();
}

bool Journal::canMoveTo(std::size_t doneCount) const {
    return m_hasCheckpoint && !m_isBehind && m_firstStep <= doneCount && doneCount <= m_endStep;
}

void Journal::noteStep(const Workspace& workspace, const Step& step) {
    const std::size_t position = workspace.history().doneCount() - 1;
    m_isBehind = !canMoveTo(position);
    if (m_isBehind) return;
    m_moves.push_back(moveBytes(position - m_firstStep, &step));
    m_movedBytes += m_moves.back().size();
    m_endStep = m_doneCount = position + 1;
}

void Journal::record(const Workspace& workspace) {
    const std::size_t doneCount = workspace.history().doneCount();
    const bool hasOtherNews =
        m_isBehind || m_diskRevision != workspace.diskRevision() || (m_file && m_file->hasFailed());
    if (workspace.history().steps().empty() || (!hasOtherNews && m_moves.empty() && doneCount == m_doneCount))
        return;
    if (hasOtherNews || !canMoveTo(doneCount) || m_movedBytes > 2 * mostHistoryBytes)
        return writeCheckpoint(workspace);

    if (std::exchange(m_doneCount, doneCount) != doneCount)
        m_moves.push_back(moveBytes(doneCount - m_firstStep, nullptr));
    for (std::string& move : std::exchange(m_moves, {}))
        m_file->append({false, workspace.isModified(), std::move(move)}, m_onTrouble);
}

void Journal::writeCheckpoint(const Workspace& workspace) {
    // After Save As, the work is looked for under another name.
    std::unique_ptr<JournalFile> former;
    if (const std::string key = journalKeyOf(workspace); std::exchange(m_key, key) != key)
        former = std::move(m_file);
    if (!m_file) {
        const std::string id = QUuid::createUuid().toString(QUuid::Id128).toStdString();
        m_file = JournalFile::claim(m_folder / fmt::format("{}-{}.open", m_key, id));
    }
    Checkpoint checkpoint = checkpointOf(workspace);
    m_file->append({true, workspace.isModified(), std::move(checkpoint.bytes)}, m_onTrouble);
    if (former) {
        m_file->wait();
        if (!m_file->hasFailed()) former->remove();
    }
    m_hasCheckpoint = true;
    m_isBehind = false;
    m_moves.clear();
    m_movedBytes = 0;
    m_firstStep = checkpoint.firstStep;
    m_endStep = checkpoint.endStep;
    m_doneCount = workspace.history().doneCount();
    m_diskRevision = workspace.diskRevision();
}

void Journal::close(const Workspace& workspace) {
    record(workspace);
    if (m_file) workspace.ownPaths().empty() ? m_file->remove() : m_file->close();
    m_file.reset();
    m_hasCheckpoint = false;
}

void Journal::wait() {
    if (m_file) m_file->wait();
}

} // namespace tactus::recovery
