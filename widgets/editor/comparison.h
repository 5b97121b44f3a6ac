#pragma once

#include "editor-core/editing/differences.h"
#include "widgets/editor/background_job.h"

#include <QTimer>

#include <filesystem>

namespace tactus {

class Editor;

/// The other chart that the open one is shown against. Their differences are found on a worker after
/// each change, and the last ones stand until the next are ready.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Source { None, Given, Saved, File, Difficulty };

    explicit Comparison(Editor& editor);

    /// With another version of the active chart, until another chart is shown. One of another game is
    /// refused with a word to the user.
    void compareWith(std::shared_ptr<const Chart> chart, std::string name);
    /// With the active chart as it is when so many steps are done.
    void compareWithStep(std::size_t doneCount);
    /// It follows each save, and each change of difficulty.
    void compareWithSaved();
    void compareWithFile(const std::filesystem::path& path);
    /// As a ghost. Going to that difficulty makes this one the ghost.
    void showDifficulty(std::size_t file);
    void stop();

    Source source() const { return m_source; }
    /// Null if there is none, or it is still being read.
    const Chart* other() const { return m_open != nullptr ? m_open : m_held.get(); }
    std::string name() const;

    bool showsGhost() const { return m_showsGhost; }
    bool showsMarks() const { return m_showsMarks; }
    void show(bool ghost, bool marks);
    const Chart* ghost() const { return m_showsGhost ? other() : nullptr; }

    /// Empty unless marks are shown.
    const Differences& differences() const { return m_found.differences; }
    const std::vector<std::string>& otherSettings() const { return m_found.settings; }
    bool hasResult() const { return m_found.others != nullptr; }
    bool isUpToDate() const { return !m_isStale && !m_job.isRunning() && !m_reader.isRunning(); }
    /// Goes to the next difference for 1 and the one before for -1, round the ends.
    void step(int way);

signals:
    void changed();

private:
    struct Found {
        Differences differences;
        std::vector<std::string> settings;
        /// The other chart's, kept for the next round.
        std::shared_ptr<const Likenesses> others;
    };
    struct Visit {
        std::size_t index = 0;
        Seconds playhead;
    };

    void begin(Source source, std::string name);
    void readSaved();
    void readWanted();
    void followWorkspace();
    void renew();
    void start();

    Editor& m_editor;
    Source m_source = Source::None;
    std::string m_name;
    std::shared_ptr<const Chart> m_held;
    /// A chart of the workspace instead.
    const Chart* m_open = nullptr;
    /// The held chart is a state of the active one's document.
    bool m_sharesLines = false;
    bool m_showsGhost = false;
    bool m_showsMarks = false;

    // The active chart and the workspace, as last seen.
    const Chart* m_active = nullptr;
    std::uint64_t m_savedRevision = 0;
    std::uint64_t m_openRevision = 0;

    /// Counts the other charts, so that a result does not reach the wrong one.
    int m_round = 0;
    std::optional<std::filesystem::path> m_wanted;
    bool m_isStale = false;
    Found m_found;
    std::optional<Visit> m_visit;
    QTimer m_delay;
    BackgroundJob m_reader;
    BackgroundJob m_job;
};

} // namespace tactus
