#pragma once

#include "editor-core/document/workspace.h"
#include "widgets/editor/transport.h"

namespace tactus {

class ChartView;
class Comparison;
class DifficultyWatcher;
class Gesture;
class PlayLog;
struct PlayMark;
class ProblemWatcher;
class SongAnalysis;
class Tool;

/// What all parts of the window share: the workspace, the playhead, the tool and the snap. Every
/// change goes through here, and is announced.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Workspace workspace);
    ~Editor() override;

    void open(Workspace workspace);
    /// Shows another chart of the workspace.
    void activate(std::size_t file);
    const Workspace& workspace() const { return *m_workspace; }
    const Chart& chart() const { return m_workspace->chart(); }
    const TempoMap& tempo() const { return chart().tempo(); }
    ChartView& view() const { return *m_view; }
    Transport& transport() { return m_transport; }
    const Transport& transport() const { return m_transport; }
    ProblemWatcher& problems() const { return *m_problems; }
    DifficultyWatcher& difficulty() const { return *m_difficulty; }
    Comparison& comparison() const { return *m_comparison; }
    SongAnalysis& analysis() const { return *m_analysis; }

    PlayLog& plays() const { return *m_plays; }
    /// Goes to the mark and selects its event, and for a miss or damage asks for its replay.
    void visit(const PlayMark& mark);

    const Selection& selection() const { return m_workspace->selection(); }
    void select(Selection selection);

    /// Makes one undo step of what `edits` applies.
    void perform(std::string name, const std::function<void(Transaction&)>& edits);
    /// Makes one undo step of the edit that `make` returns, or tells the user why there is none.
    /// It is called once any drag has been cancelled, so it sees the chart that it will change.
    void edit(std::string name, const std::function<Result<Edit>()>& make);
    /// One step, in every open chart if the setting is shared.
    Result<> changeSetting(const std::string& key, const std::string& value);
    /// Another seed, pick or set of companions. It is announced as a change of the chart.
    void setCircumstances(Circumstances circumstances);
    /// During a drag that edits, this only cancels the drag.
    void undo();
    void redo();
    /// Undoes or redoes until so many steps are done.
    void travelTo(std::size_t doneCount);
    /// For saving and the like, which change no line.
    Result<> withWorkspace(const std::function<Result<>(Workspace&)>& act);

    /// The drag in progress, if any. It may hold a transaction open, so anything else cancels it.
    Gesture* gesture() const { return m_gesture.get(); }
    void beginGesture(std::unique_ptr<Gesture> gesture);
    void finishGesture();
    void cancelGesture();
    /// For a gesture; it calls `announce` after each change that it makes.
    std::unique_ptr<Transaction> openTransaction() { return std::make_unique<Transaction>(*m_workspace); }
    void announce();

    Tool& tool() const { return *m_tool; }
    void chooseTool(std::string_view id);

    int divisor() const { return m_divisor; }
    void setDivisor(int divisor);
    /// To the next of the common divisors, finer for 1 and coarser for -1.
    void stepDivisor(int way);
    /// The nearest tick that is in the song, or what else the user snaps to.
    Seconds snapped(Seconds time) const;
    Beat snappedPlayhead() const { return tempo().beatAt(snapped(m_transport.heardNow())); }
    /// The tick that a key pressed now is meant for.
    Seconds tappedTime() const;
    /// As the chart's game counts time.
    std::string clockAt(Seconds time) const;
    /// By ticks when paused, and by beats while playing.
    void stepPlayhead(int count);

    bool showsDetails() const { return m_showsDetails; }
    void setShowsDetails(bool shows);
    bool followsPlayback() const { return m_followsPlayback; }
    void setFollowsPlayback(bool follows);

signals:
    /// The workspace may be about to go.
    void closing();
    /// Another workspace.
    void opened();
    /// Another chart, of the same workspace or of another.
    void switched();
    void settingChanged(const QString& key, const QString& value);
    void chartChanged();
    void selectionChanged();
    /// Steps, or what is saved and where.
    void historyChanged();
    /// The tool and its options, the snap, and what is shown.
    void optionsChanged();
    /// Asks the timeline to bring a time into view.
    void wantsInView(tactus::Seconds time);
    /// By its index in the play log.
    void wantsReplay(std::size_t replay, tactus::Seconds moment);
    /// The playhead was moved by a tick or a beat.
    void stepped();
    /// A passing word for the status bar.
    void said(const QString& message);

private:
    void attachView();
    void announceChart();
    void announceStep();

    std::unique_ptr<Workspace> m_workspace;
    Transport m_transport;
    std::unique_ptr<ProblemWatcher> m_problems;
    std::unique_ptr<DifficultyWatcher> m_difficulty;
    std::unique_ptr<Comparison> m_comparison;
    std::unique_ptr<SongAnalysis> m_analysis;
    std::unique_ptr<PlayLog> m_plays;
    std::unique_ptr<ChartView> m_view;
    Tool* m_tool = nullptr;
    std::unique_ptr<Gesture> m_gesture;

    // What was last announced.
    const Chart* m_knownChart = nullptr;
    std::uint64_t m_knownRevision = 0;
    Selection m_knownSelection;

    int m_divisor = 4;
    bool m_showsDetails = false;
    bool m_followsPlayback = true;
};

} // namespace tactus
