#pragma once

#include "editor-core/document/checking.h"
#include "widgets/editor/background_job.h"
#include "widgets/editor/dismissals.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tactus {

class Editor;

/// What the checks have found in one chart. Each list is in file order.
struct Findings {
    struct Mark {
        Seconds time;
        Severity severity;
        /// In `problems`.
        std::size_t index;
    };

    std::vector<Problem> problems;
    /// What every set lacks until it is finished.
    std::vector<Problem> leftForLast;
    std::vector<Problem> dismissed;
    /// The `problems` that have a time, in its order.
    std::vector<Mark> marks;
    std::size_t errorCount = 0;
    /// Of the file that they are true of.
    std::uint64_t revision = 0;
};

/// Checks a snapshot of the chart on a worker after each change, and drops a result that is stale.
class ProblemWatcher : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatcher(Editor& editor);

    void setPresets(std::shared_ptr<const arrows::PresetShelf> presets);
    /// Until it has one, maps are not checked by the ranking criteria.
    void setSoundReader(SoundReader readSound);
    /// Whether the other open charts are checked too, a little after the active one.
    void setWatchesAll(bool watches);

    const Findings& findings() const;
    /// Of a file of the workspace; empty until it has been checked.
    const Findings& findingsOf(std::size_t file) const;
    bool isUpToDate() const;

    /// A problem with no time is dismissed in every open chart that has it, and so is a rule.
    void dismiss(std::size_t file, const Problem& problem);
    void dismissRule(std::string_view rule);
    void bringBack(std::size_t file, const Problem& problem);
    void bringAllBack();

signals:
    void changed();
    /// The user has stepped to that one of the active chart's problems.
    void steppedTo(std::size_t index);

private:
    struct Watched {
        const Chart* chart = nullptr;
        std::filesystem::path path;
        std::uint64_t revision = 0;
        /// Null if it is out of date.
        std::shared_ptr<const OpenChart> snapshot;
        Dismissals dismissals;
        Findings findings;
    };
    struct Checked;

    /// Returns whether any chart has changed, come, gone or moved.
    bool followFiles();
    void changeDismissals(const std::function<void(std::size_t file, Dismissals&)>& change);
    void recheck();
    void lookAtFolderAgain();
    std::function<Checked()> checkOf(const std::vector<std::size_t>& files);
    void take(Checked checked);
    void start();
    void startOthers();

    const Editor& m_editor;
    std::optional<Seconds> m_songLength;
    std::shared_ptr<const arrows::PresetShelf> m_presets;
    SoundReader m_readSound = nullptr;
    /// By file.
    std::vector<Watched> m_watched;
    std::shared_ptr<const Folder> m_folder;
    std::filesystem::path m_folderPath;
    QFileSystemWatcher m_folderWatcher;
    bool m_watchesAll = false;
    bool m_isStale = false;
    bool m_areOthersStale = false;
    bool m_isFolderStale = true;
    QTimer m_delay;
    QTimer m_othersDelay;
    QTimer m_folderDelay;
    BackgroundJob m_job;
    BackgroundJob m_othersJob;
};

} // namespace tactus
