#pragma once

#include "editor-core/document/problem.h"
#include "widgets/editor/background_job.h"

#include <QTimer>

namespace tactus {

class Editor;
namespace arrows {
class PresetShelf;
}

struct Findings {
    struct Mark {
        Seconds time;
        Severity severity;
    };

    /// In file order.
    std::vector<Problem> problems;
    /// Those that have a time, in its order.
    std::vector<Mark> marks;
    std::size_t errorCount = 0;
};

/// Checks a snapshot of the chart on a worker after each change, and drops a result that is stale.
class ProblemWatcher : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatcher(Editor& editor);

    const Findings& findings() const { return m_findings; }
    bool isUpToDate() const { return !m_isStale && !m_job.isRunning(); }
    void setPresets(std::shared_ptr<const arrows::PresetShelf> presets);

signals:
    void changed();

private:
    void recheck();
    /// Forgets findings whose line ids belong to another chart.
    void clear();
    void start();

    const Editor& m_editor;
    std::optional<Seconds> m_songLength;
    std::shared_ptr<const arrows::PresetShelf> m_presets;
    bool m_isStale = false;
    Findings m_findings;
    QTimer m_delay;
    BackgroundJob m_job;
};

} // namespace tactus
