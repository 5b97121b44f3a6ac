#pragma once

#include "editor-core/playtest/play_store.h"
#include "widgets/editor/background_job.h"

#include <QTemporaryDir>

#include <deque>

namespace tactus {

/// A note of a tester's or a reviewer's.
struct LoggedNote {
    std::string tester;
    bool isOfReview = false;
    std::string heading;
    std::string text;
    std::vector<Stamp> stamps;
    Response response;
};

/// A note, and one of the places that it points to.
struct NoteStop {
    /// An index of the log's notes.
    std::size_t note = 0;
    std::size_t stamp = 0;

    bool operator==(const NoteStop&) const = default;
};

/// What the plays and reviews have to say about one moment.
struct PlayMark {
    enum class Kind { Note, Damage, Miss };

    Seconds time;
    Kind kind = Kind::Miss;
    /// Those in which it happened, as indexes of the log's replays, oldest first.
    std::vector<std::size_t> replays;
    /// Of the latest of them.
    Mishap mishap;
    /// For a note.
    NoteStop stop;
};

/// The plays of the open chart and what testers and reviewers wrote, kept in the user's data folder. The disk
/// is only touched on a worker, one task after another.
class PlayLog : public QObject {
    Q_OBJECT

public:
    /// Finishes what is waiting to be written.
    ~PlayLog() override;

    /// An empty `folder` keeps the plays only until the program ends.
    void open(const std::filesystem::path& folder);
    /// The same chart has a new home; its plays are copied there.
    void moveTo(const std::filesystem::path& folder);
    /// The same for a chart that is not the open one.
    void copy(std::filesystem::path from, std::filesystem::path to);

    const Records& records() const { return m_records; }
    /// Of the shown tester, by time.
    const std::vector<PlayMark>& marks() const { return m_marks; }
    /// Of the shown tester: the general ones, and then the others by their first stamp.
    const std::vector<LoggedNote>& notes() const { return m_notes; }
    /// Where the user last stepped to, if that is still shown.
    std::optional<NoteStop> currentStop() const;
    void setCurrentStop(NoteStop stop);
    /// Absent for all, and empty for the user.
    const std::optional<std::string>& shownTester() const { return m_shownTester; }
    bool isShown(const std::string& tester) const { return m_shownTester.value_or(tester) == tester; }
    void showTester(std::optional<std::string> tester);
    /// Of the shown plays, those that passed through that moment.
    std::size_t countPlaysAt(Seconds time) const;

    void add(const Play& play, std::vector<Input> inputs);
    Feedback ownFeedback() const;
    void setOwnFeedback(Feedback feedback);
    void respond(Response response);
    /// Each part with its chart's folder, which is empty for the open chart. `done` gets how many notes of
    /// each were new.
    void addReview(std::vector<std::pair<std::filesystem::path, Review>> parts,
                   std::function<void(const std::vector<std::size_t>&)> done);
    /// `done` gets the records of the open chart and of those folders.
    void gather(const std::vector<std::filesystem::path>& others,
                std::function<void(const std::vector<Records>&)> done);
    void forgetShown();
    Result<std::shared_ptr<const Chart>> chartOf(const Replay& replay) const;

    void saveResults(Brief brief, std::filesystem::path path, std::function<void(const Result<>&)> done);
    /// `done` gets the tester's name.
    void addResults(std::filesystem::path path, std::function<void(const Result<std::string>&)> done);

    bool isIdle() const { return !m_job.isRunning() && m_tasks.empty(); }

signals:
    void changed();
    void stopChanged();
    void failed(const QString& cause);

private:
    struct Task {
        std::function<Result<>()> work;
        std::function<void(const Result<>&)> done;
    };

    void enqueue(Task task);
    void startNextTask();
    void reload();
    void listNotes();
    void announce();

    PlayStore m_store{{}};
    std::optional<QTemporaryDir> m_passingFolder;
    int m_openCount = 0;
    Records m_records;
    /// Counts what was changed here, which a reading begun earlier would lack.
    int m_changeCount = 0;
    std::optional<std::string> m_shownTester;
    std::vector<PlayMark> m_marks;
    std::vector<LoggedNote> m_notes;
    std::optional<NoteId> m_currentNote;
    std::size_t m_currentStamp = 0;
    /// The charts of the plays made since it was opened, by when they were played.
    std::map<std::int64_t, std::shared_ptr<const Chart>> m_playedCharts;
    std::deque<Task> m_tasks;
    BackgroundJob m_job;
};

} // namespace tactus
