#pragma once

#include "editor-core/document/chart.h"
#include "editor-core/document/files.h"
#include "editor-core/document/history.h"
#include "editor-core/document/package.h"

#include <filesystem>
#include <map>
#include <set>

namespace tactus {

struct OpenFile {
    std::unique_ptr<Chart> chart;
    /// Where it is saved, or would be: its song is named from this folder. For a member of a package,
    /// the package's path stands for the folder.
    std::filesystem::path path;
    /// The user has not yet said where it goes.
    bool needsPath = false;
    Selection selection;
    std::uint64_t revision = 0;
    std::uint64_t savedRevision = 0;
    /// What the last save left in another place than `path`, or nowhere, is unsaved too.
    std::optional<std::filesystem::path> savedPath;

    /// Another program has deleted the saved file.
    bool isGone = false;

    bool isEdited() const { return revision != savedRevision || savedPath.value_or(path) != path; }
    bool isModified() const { return isEdited() || isGone; }
};

/// What another program has put where an open file is saved.
struct Rival {
    std::size_t file = 0;
    std::filesystem::path path;
    Result<std::string> bytes;
};

/// Owns what is open: the charts of one song, and their one history.
class Workspace {
public:
    explicit Workspace(std::vector<OpenFile> files, std::shared_ptr<Package> package = {});
    explicit Workspace(OpenFile file);

    /// What was last read from or written to each place that the workspace owns.
    using OwnPaths = std::map<std::filesystem::path, Fingerprint>;
    /// As it was when a journal was written.
    Workspace(std::vector<OpenFile> files, History history, OwnPaths ownPaths, std::uint64_t lastRevision,
              std::shared_ptr<Package> package);

    const std::vector<OpenFile>& files() const { return m_files; }
    std::size_t activeIndex() const { return m_active; }
    const OpenFile& active() const { return m_files[m_active]; }
    const Chart& chart() const { return *active().chart; }
    /// Not while a transaction is open.
    void activate(std::size_t file) { m_active = file; }

    /// What the active chart is a member of; null for a plain file.
    const Package* package() const;
    const std::shared_ptr<Package>& sharedPackage() const { return m_package; }
    /// What the user would open to get here again: the package, or else the active file.
    std::filesystem::path home() const;
    /// A real path to read a file that the active chart names: its song, a picture. For a package
    /// that is a copy, which lasts as long as the workspace.
    std::optional<std::filesystem::path> findFile(std::string_view name) const;
    /// The same for a `Sound`'s sample.
    std::optional<std::filesystem::path> findSample(std::string_view sample) const;
    /// Copies a file in beside the active chart, unless it is there, and returns its name. A package
    /// gets it with the next save.
    Result<std::string> adopt(const std::filesystem::path& file);

    const Selection& selection() const { return active().selection; }
    void select(Selection selection) { m_files[m_active].selection = std::move(selection); }

    /// Of the active chart. It is no step of the history.
    void setCircumstances(Circumstances circumstances) {
        m_files[m_active].chart->setCircumstances(std::move(circumstances));
    }

    /// Applies an edit of the active chart as one step.
    void perform(std::string name, Edit edit);
    /// Changes a setting of the active chart, or a shared one of all, as one step.
    Result<> changeSetting(std::string name, std::string_view key, std::string_view value);
    /// Adds a chart beside the active one, under the name that its game gives it, as one step. It
    /// becomes the active one.
    void add(std::string name, std::unique_ptr<Chart> chart);
    /// Takes the active chart out as one step; its file goes with the next save. The last one stays.
    Result<> removeActive(std::string name);
    /// The files that the next save will delete.
    std::vector<std::filesystem::path> abandonedPaths() const;

    /// Puts other charts in these files, as one step.
    void replace(std::string name, std::map<std::size_t, std::unique_ptr<Chart>> charts);
    /// Takes in a file that has turned up in the set. It is no step.
    void welcome(OpenFile file);

    const History& history() const { return m_history; }
    void undo();
    void redo();
    /// Undoes or redoes until so many steps are done.
    void travelTo(std::size_t doneCount);
    /// To where nothing is unsaved. False, and nothing changes, if the history no longer leads there.
    bool travelToSaved();

    // For the journal.
    /// Hears of each new step, in the form that `replay` takes.
    std::function<void(const Workspace&, const Step&)> onStep;
    /// Hears what a save is about to replace or delete.
    std::function<void(const std::filesystem::path&, std::string)> onReplace;
    /// Goes to where so many steps are done, and makes these.
    void replay(std::size_t doneCount, std::vector<Step> steps);
    const OwnPaths& ownPaths() const { return m_ownPaths; }
    std::uint64_t lastRevision() const { return m_lastRevision; }
    /// Rises with each change that is no step, such as a save.
    std::uint64_t diskRevision() const { return m_diskRevision; }

    /// Also a member of the package. Absent if it is not there.
    std::optional<Result<std::string>> readFromDisk(const std::filesystem::path& path) const;
    /// Compares the files with the disk. One that reads there as it does here counts as saved.
    std::vector<Rival> lookAtDisk();
    /// Lets the next save replace it.
    void overrule(const Rival& rival);

    bool isModified() const;
    /// Writes every changed file, and then deletes those that a rename, a removal or an undo has left behind.
    /// It writes nothing if that would replace a rival.
    Result<> save();
    /// Writes the active file to `path`, which is its home from then on.
    Result<> saveAs(const std::filesystem::path& path);

private:
    friend class Transaction;

    void push(Step step);
    Step undoneFormOf(Step step) const;
    void restore(Change& change);
    void restore(Step& step);
    bool isPacked(const std::filesystem::path& path) const;
    std::filesystem::path freePath(const std::filesystem::path& wanted, const OpenFile* mover) const;
    void announceReplacing(const std::filesystem::path& path) const;
    void markSaved(OpenFile& file, const std::filesystem::path& path, std::string_view bytes);
    Result<> savePackage();

    std::vector<OpenFile> m_files;
    std::size_t m_active = 0;
    History m_history;
    std::uint64_t m_lastRevision = 0;
    std::shared_ptr<Package> m_package;
    OwnPaths m_ownPaths;
    std::uint64_t m_diskRevision = 0;
    bool m_isReplaying = false;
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
    const Workspace& workspace() const { return m_workspace; }

    void apply(Edit edit) { apply(m_workspace.activeIndex(), std::move(edit)); }
    void apply(std::size_t file, Edit edit);
    /// Sets it in the active chart, or in all if it is shared. On failure nothing changes.
    Result<> applySetting(std::string_view key, std::string_view value);
    void rollBack();
    /// Adds each changed chart's follow-ups, and renames a file that bore its chart's old name.
    void commit(std::string name);

private:
    void followUp(std::size_t file, const Chart& before);
    void followName(std::size_t file, const Chart& before);

    Workspace& m_workspace;
    Selection m_selectionBefore;
    std::vector<Change> m_changes;
    /// Snapshots of the charts that it has changed, by file.
    std::map<std::size_t, std::unique_ptr<Chart>> m_before;
};

} // namespace tactus
