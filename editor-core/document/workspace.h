#pragma once

#include "editor-core/document/chart.h"
#include "editor-core/document/history.h"

#include <filesystem>

namespace tactus {

struct OpenFile {
    std::unique_ptr<Chart> chart;
    /// Where it is saved, or would be: its song is named from this folder.
    std::filesystem::path path;
    /// The user has not yet said where it goes.
    bool needsPath = false;
    Selection selection;
    std::uint64_t revision = 0;
    std::uint64_t savedRevision = 0;

    bool isModified() const { return revision != savedRevision; }
};

/// Owns what is open: the charts of one song, and their one history.
class Workspace {
public:
    explicit Workspace(std::vector<OpenFile> files) : m_files(std::move(files)) {}
    explicit Workspace(OpenFile file) { m_files.push_back(std::move(file)); }

    const std::vector<OpenFile>& files() const { return m_files; }
    std::size_t activeIndex() const { return m_active; }
    const OpenFile& active() const { return m_files[m_active]; }
    const Chart& chart() const { return *active().chart; }

    const Selection& selection() const { return active().selection; }
    void select(Selection selection) { m_files[m_active].selection = std::move(selection); }

    /// Applies an edit of the active chart as one step.
    void perform(std::string name, Edit edit);

    const History& history() const { return m_history; }
    void undo();
    void redo();

    bool isModified() const;
    /// Writes every changed file.
    Result<> save();
    /// Writes the active file to `path`, which is its home from then on.
    Result<> saveAs(const std::filesystem::path& path);

private:
    friend class Transaction;

    void restore(Change& change);
    void restore(Step& step);

    std::vector<OpenFile> m_files;
    std::size_t m_active = 0;
    History m_history;
    std::uint64_t m_lastRevision = 0;
};

/// Edits that show at once and become one step, or leave no trace. Only one may be open at a time,
/// and nothing is undone or saved meanwhile.
class Transaction {
public:
    explicit Transaction(Workspace& workspace);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { rollBack(); }

    const Chart& chart() const { return m_workspace.chart(); }
    const Selection& selection() const { return m_workspace.selection(); }

    void apply(Edit edit) { apply(m_workspace.activeIndex(), std::move(edit)); }
    void apply(std::size_t file, Edit edit);
    void rollBack();
    void commit(std::string name);

private:
    Workspace& m_workspace;
    Selection m_selectionBefore;
    std::vector<Change> m_changes;
};

} // namespace tactus
