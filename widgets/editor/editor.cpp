#include "widgets/editor/editor.h"

#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/play/note_steps.h"
#include "widgets/views.h"

namespace tactus {

Editor::Editor(Workspace workspace) : m_plays(std::make_unique<PlayLog>()) {
    // Each follows the editor's signals, so they come after all that they may ask it for.
    m_problems = std::make_unique<ProblemWatcher>(*this);
    m_difficulty = std::make_unique<DifficultyWatcher>(*this);
    m_comparison = std::make_unique<Comparison>(*this);
    m_analysis = std::make_unique<SongAnalysis>(*this);
    open(std::move(workspace));
}

Editor::~Editor() = default;

void Editor::open(Workspace workspace) {
    m_gesture.reset();
    m_transport.pause();
    m_transport.setLoop({});
    // The old charts stay until nothing points to them.
    const auto closed = std::exchange(m_workspace, std::make_unique<Workspace>(std::move(workspace)));
    m_view.reset();
    announceStep();
}

void Editor::activate(std::size_t file) {
    cancelGesture();
    m_workspace->activate(file);
    announceStep();
}

void Editor::attachView() {
    m_knownChart = &chart();
    // The charts of one workspace are all for one game.
    const bool isOpening = !m_view;
    if (isOpening) {
        m_view = makeView(*this);
        m_transport.samples().setFinder(
            [this](std::string_view sample) { return m_workspace->findSample(sample); });
    } else {
        m_tool->abandon();
    }
    m_tool = m_view->tools().front().get();
    m_transport.followChart(chart());
    if (isOpening) emit opened();
    emit switched();
    emit optionsChanged();
}

void Editor::announceChart() {
    m_transport.followChart(chart());
    emit chartChanged();
}

void Editor::announce() {
    const bool isAnother = m_knownChart != &chart();
    if (isAnother) attachView();
    const std::uint64_t revision = m_workspace->active().revision;
    if (std::exchange(m_knownRevision, revision) != revision || isAnother) announceChart();
    if (std::exchange(m_knownSelection, selection()) != selection() || isAnother) emit selectionChanged();
}

void Editor::announceStep() {
    announce();
    emit historyChanged();
}

void Editor::select(Selection selection) {
    m_workspace->select(std::move(selection));
    announce();
}

void Editor::visit(const PlayMark& mark) {
    if (mark.kind == PlayMark::Kind::Note) return visitNote(*this, mark.stop);
    cancelGesture();
    m_transport.seek(mark.time);
    if (const LineId event = eventOf(mark.mishap, chart()); event != LineId::None) select({event});
    emit wantsReplay(mark.replays.back(), mark.time);
}

void Editor::perform(std::string name, const std::function<void(Transaction&)>& edits) {
    cancelGesture();
    Transaction transaction(*m_workspace);
    edits(transaction);
    transaction.commit(std::move(name));
    announceStep();
}

void Editor::edit(std::string name, const std::function<Result<Edit>()>& make) {
    perform(std::move(name), [&](Transaction& transaction) {
        Result<Edit> made = make();
        if (made)
            transaction.apply(std::move(*made));
        else
            emit said(qString(made.error()));
    });
}

Result<> Editor::changeSetting(const std::string& key, const std::string& value) {
    const std::vector<Field> fields = chart().settings();
    const auto field = std::ranges::find(fields, key, &Field::key);
    const std::string name =
        "Set " + (field == fields.end() ? key : qString(field->label).toLower().toStdString());
    Result<> changed =
        withWorkspace([&](Workspace& workspace) { return workspace.changeSetting(name, key, value); });
    if (changed) emit settingChanged(qString(key), qString(value));
    return changed;
}

void Editor::setCircumstances(Circumstances circumstances) {
    cancelGesture();
    m_workspace->setCircumstances(std::move(circumstances));
    announceChart();
}

void Editor::undo() {
    if (m_gesture && m_gesture->isEditing())
        cancelGesture();
    else if (workspace().history().canUndo())
        travelTo(workspace().history().doneCount() - 1);
}

void Editor::redo() {
    if (workspace().history().canRedo()) travelTo(workspace().history().doneCount() + 1);
}

void Editor::travelTo(std::size_t doneCount) {
    cancelGesture();
    m_workspace->travelTo(doneCount);
    announceStep();
    if (selection().empty() || m_transport.isPlaying()) return;
    emit wantsInView(tempo().secondsAt(chart().spanOf(*selection().begin()).start));
}

Result<> Editor::withWorkspace(const std::function<Result<>(Workspace&)>& act) {
    cancelGesture();
    Result<> result = act(*m_workspace);
    announceStep();
    return result;
}

void Editor::beginGesture(std::unique_ptr<Gesture> gesture) {
    m_gesture = std::move(gesture);
}

void Editor::finishGesture() {
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) gesture->release();
    announceStep();
}

void Editor::cancelGesture() {
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture) return;
    gesture->cancel();
    announce();
    emit optionsChanged();
}

void Editor::chooseTool(std::string_view id) {
    cancelGesture();
    for (const auto& tool : m_view->tools()) {
        if (tool->id() != id) continue;
        m_tool->abandon();
        m_tool = tool.get();
    }
    emit optionsChanged();
}

void Editor::setDivisor(int divisor) {
    m_divisor = divisor;
    if (m_analysis->snapsToOnsets()) m_analysis->setSnap(SongAnalysis::Snap::Grid);
    emit optionsChanged();
}

void Editor::stepDivisor(int way) {
    constexpr std::array common{1, 2, 3, 4, 6, 8, 12, 16};
    const auto* const finer = std::ranges::upper_bound(common, m_divisor);
    const auto* const notCoarser = std::ranges::lower_bound(common, m_divisor);
    if (way > 0 && finer != common.end()) setDivisor(*finer);
    if (way < 0 && notCoarser != common.begin()) setDivisor(*std::prev(notCoarser));
}

Seconds Editor::snapped(Seconds time) const {
    return m_analysis->snapped(time, m_divisor);
}

Seconds Editor::tappedTime() const {
    const Seconds time = snapped(m_transport.meantNow());
    // A tap just ahead of the loop's end is meant for its first beat.
    const std::optional<TimeSpan> loop = m_transport.isPlaying() ? m_transport.loopTimes() : std::nullopt;
    return loop && std::abs((time - loop->end).value) < instant.value ? loop->start : time;
}

std::string Editor::clockAt(Seconds time) const {
    return clockText(m_view->shownTime(time));
}

void Editor::stepPlayhead(int count) {
    const Seconds now = m_transport.heardNow();
    if (m_transport.isPlaying())
        m_transport.seek(step(tempo(), snap(tempo(), now, 1), 1, count));
    else
        m_transport.scrub(m_analysis->stepped(now, m_divisor, count));
    emit stepped();
}

void Editor::setShowsDetails(bool shows) {
    m_showsDetails = shows;
    emit optionsChanged();
}

void Editor::setFollowsPlayback(bool follows) {
    m_followsPlayback = follows;
    emit optionsChanged();
}

} // namespace tactus
