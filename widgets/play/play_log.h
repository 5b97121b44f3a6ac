#pragma once

#include "editor-core/playtest/play_store.h"
#include "widgets/editor/background_job.h"

#include <QTemporaryDir>

#include <deque>

namespace tactus {

/// What the plays have to say about one moment.
struct PlayMark {
    enum class Kind { Note, Damage, Miss };

    Seconds time;
    Kind kind = Kind::Miss;
    /// Those in which it happened, as indexes of the log's replays, oldest first.
    std::vector<std::size_t> replays;
    /// Of the latest of them.
    Mishap mishap;
    std::string tester;
    std::string text;
};

/// The plays of the open chart and what testers wrote, kept in the user's data folder. The disk is
/// only touched on a worker, one task after another.
class PlayLog : public QObject {
    Q_OBJECT

public:
    /// Finishes what is waiting to be written.
    ~PlayLog() override;

    /// An empty `folder` keeps the plays only until the program ends.
    void open(const std::filesystem::path& folder);
    /// The same chart has a new home; its plays are copied there.
    void moveTo(const std::filesystem::path& folder);

    const Records& records() const { return m_records; }
    /// Of the shown tester, by time.
    const std::vector<PlayMark>& marks() const { return m_marks; }
    /// Absent for all, and empty for the user.
    const std::optional<std::string>& shownTester() const { return m_shownTester; }
    bool isShown(const std::string& tester) const { return m_shownTester.value_or(tester) == tester; }
    void showTester(std::optional<std::string> tester);
    /// Of the shown plays, those that passed through that moment.
    std::size_t countPlaysAt(Seconds time) const;

    void add(const Play& play, std::vector<Input> inputs);
    Feedback ownFeedback() const;
    void setOwnFeedback(Feedback feedback);
    void forgetShown();
    Result<std::shared_ptr<const Chart>> chartOf(const Replay& replay) const;

    void saveResults(Brief brief, std::filesystem::path path, std::function<void(const Result<>&)> done);
    /// `done` gets the tester's name.
    void addResults(std::filesystem::path path, std::function<void(const Result<std::string>&)> done);

    bool isIdle() const { return !m_job.isRunning() && m_tasks.empty(); }

signals:
    void changed();
    void failed(const QString& cause);

private:
    struct Task {
        std::function<Result<>()> work;
        std::function<void(const Result<>&)> done;
    };

    void enqueue(Task task);
    void startNextTask();
    void reload();
    void announce();

    PlayStore m_store{{}};
    std::optional<QTemporaryDir> m_passingFolder;
    int m_openCount = 0;
    Records m_records;
    /// Counts what was changed here, which a reading begun earlier would lack.
    int m_changeCount = 0;
    std::optional<std::string> m_shownTester;
    std::vector<PlayMark> m_marks;
    /// The charts of the plays made since it was opened, by when they were played.
    std::map<std::int64_t, std::shared_ptr<const Chart>> m_playedCharts;
    std::deque<Task> m_tasks;
    BackgroundJob m_job;
};

} // namespace tactus
