#include "editor-core/document/workspace.h"

#include "editor-core/document/files.h"

namespace tactus {
namespace {

Result<> writeOut(OpenFile& file, const std::filesystem::path& path) {
    return writeFile(path, file.chart->document().toBytes()).map([&] {
        file.path = path;
        file.needsPath = false;
        file.savedRevision = file.revision;
    });
}

Selection survivors(const Chart& chart, const Selection& selection) {
    const auto isEvent = [&](LineId id) { return chart.isEvent(id); };
    if (std::ranges::all_of(selection, isEvent)) return selection;
    std::vector<LineId> left;
    std::ranges::copy_if(selection, std::back_inserter(left), isEvent);
    return Selection(std::move(left));
}

} // namespace

void Workspace::perform(std::string name, Edit edit) {
    Transaction transaction(*this);
    transaction.apply(std::move(edit));
    transaction.commit(std::move(name));
}

void Workspace::restore(Change& change) {
    OpenFile& file = m_files[change.file];
    change.patch = file.chart->apply(std::move(change.patch));
    std::swap(change.revision, file.revision);
    file.selection = survivors(*file.chart, file.selection);
}

void Workspace::restore(Step& step) {
    // Last first, and then left in the order that the way back needs.
    std::ranges::reverse(step.changes);
    for (Change& change : step.changes) restore(change);
    m_active = step.file;
}

void Workspace::undo() {
    if (!m_history.canUndo()) return;
    Step& step = m_history.stepBack();
    restore(step);
    select(step.selectionBefore);
}

void Workspace::redo() {
    if (!m_history.canRedo()) return;
    Step& step = m_history.stepForward();
    restore(step);
    select(step.selectionAfter);
}

bool Workspace::isModified() const {
    return std::ranges::any_of(m_files, &OpenFile::isModified);
}

Result<> Workspace::save() {
    for (OpenFile& file : m_files) {
        std::error_code error;
        if (!file.isModified() && std::filesystem::exists(file.path, error)) continue;
        if (Result<> written = writeOut(file, file.path); !written) return written;
    }
    return {};
}

Result<> Workspace::saveAs(const std::filesystem::path& path) {
    return writeOut(m_files[m_active], path);
}

Transaction::Transaction(Workspace& workspace)
    : m_workspace(workspace), m_selectionBefore(workspace.selection()) {}

void Transaction::apply(std::size_t file, Edit edit) {
    if (!edit.patch.empty()) {
        m_changes.push_back({file, std::move(edit.patch), ++m_workspace.m_lastRevision});
        m_workspace.restore(m_changes.back());
    }
    if (edit.selection) m_workspace.m_files[file].selection = std::move(*edit.selection);
}

void Transaction::rollBack() {
    if (m_changes.empty()) return;
    for (; !m_changes.empty(); m_changes.pop_back()) m_workspace.restore(m_changes.back());
    m_workspace.select(m_selectionBefore);
}

void Transaction::commit(std::string name) {
    if (m_changes.empty()) return;
    m_workspace.m_history.push({.name = std::move(name),
                                .changes = std::exchange(m_changes, {}),
                                .file = m_workspace.activeIndex(),
                                .selectionBefore = m_selectionBefore,
                                .selectionAfter = selection()});
}

} // namespace tactus
