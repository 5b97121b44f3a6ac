#include "widgets/play/play_mode.h"

#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "widgets/editor/editor.h"
#include "widgets/play/mark_layer.h"
#include "widgets/play/play_log.h"
#include "widgets/play/test_loadout.h"
#include "widgets/timeline/chart_view.h"

#include <QSettings>

namespace tactus {
namespace {

const char* settingsKeyOf(PlayOption option) {
    return std::array{"play/no-fail", "play/full-screen", "play/uses-loadout"}[std::size_t(option)];
}

} // namespace

bool isOn(PlayOption option) {
    return QSettings().value(settingsKeyOf(option)).toBool();
}

void toggle(PlayOption option) {
    QSettings().setValue(settingsKeyOf(option), !isOn(option));
}

PlayMode::PlayMode(Editor& editor) : m_editor(editor) {
    connect(&editor, &Editor::closing, this, [this] { leave(Exit::WhereItBegan); });
    connect(&editor, &Editor::wantsReplay, this, [this](std::size_t index, Seconds moment) {
        watch(m_editor.plays().records().replays[index], moment);
    });
}

bool PlayMode::usesLoadout() const {
    // A tester plays what the designer sent.
    return !fixedMods && m_editor.view().game() == Game::Arrows && isOn(PlayOption::Loadout);
}

Conditions PlayMode::conditionsFrom(Start start) const {
    // The playhead on an event's tick may lie this far after the event itself.
    constexpr Seconds slack{0.003};
    Conditions conditions{.mods = fixedMods.value_or(m_editor.view().modsForPlay()),
                          .noFail = isOn(PlayOption::NoFail)};
    if (usesLoadout()) conditions.loadout = testLoadout();
    const Chart& chart = m_editor.chart();
    const Transport& transport = m_editor.transport();
    if (const std::optional<TimeSpan> loop = transport.loopTimes(); loop && start == Start::Loop)
        return {loop->start - slack, loop->end - slack, conditions.mods, true, conditions.loadout};
    // Past the last event there is nothing to play, so it is played from the beginning.
    const Seconds playhead = transport.heardNow() - slack;
    if (start == Start::Playhead && playhead <= lastEventEnd(chart).value_or(Seconds{}))
        conditions.start = std::max(playhead, Seconds{});
    return conditions;
}

void PlayMode::play(Start start) {
    m_editor.cancelGesture();
    m_pass = 1;
    Request request{.conditions = conditionsFrom(start)};
    request.isDrill = request.conditions.end.has_value();
    if (request.isDrill) request.setup = {.rate = m_editor.transport().rate(), .leadIn = {1.5}};
    begin(std::move(request));
}

void PlayMode::playAlone(const arrows::courses::Game& game) {
    m_editor.cancelGesture();
    begin({.setup = {.leadIn = {1.5}, .song = std::shared_ptr<audio::Song>()},
           .endless = arrows::courses::Endless(game)});
}

void PlayMode::playInRun(RunLevel level) {
    m_editor.cancelGesture();
    Request request{.chart = level.chart,
                    .conditions = level.conditions,
                    .setup = {.song = level.song},
                    .title = level.title,
                    .onRunExit = std::move(level.onExit)};
    if (level.isAutoplay) request.setup.script = level.chart->autoplay(level.conditions);
    begin(std::move(request));
}

void PlayMode::watchAutoplay() {
    // So that the wait for the inputs stays short in any chart.
    constexpr Seconds longestWatch{600};
    m_editor.cancelGesture();
    Request request{.conditions = conditionsFrom(Start::Playhead), .title = tr("Autoplay")};
    request.conditions.noFail = true;
    if (const Seconds end = request.conditions.start + longestWatch; lastEventEnd(m_editor.chart()) > end)
        request.conditions.end = end;
    request.setup = {.script = m_editor.chart().autoplay(request.conditions), .leadIn = {1}};
    begin(std::move(request));
}

void PlayMode::watch(const Replay& replay, std::optional<Seconds> moment) {
    constexpr Seconds beforeMoment{2.5};
    const Result<std::shared_ptr<const Chart>> chart = m_editor.plays().chartOf(replay);
    if (!chart) {
        emit m_editor.said(tr("That play cannot be shown: %1").arg(qString(chart.error())));
        return;
    }
    Request request{.chart = *chart,
                    .conditions = replay.conditions,
                    .setup = {.script = replay.inputs, .showUntil = replay.reached},
                    .title = tr("Replay: %1").arg(testerName(replay.tester))};
    if (moment) request.setup.showFrom = *moment - beforeMoment;
    begin(std::move(request));
}

void PlayMode::watchLastPlay() {
    record();
    const std::vector<Replay>& replays = m_editor.plays().records().replays;
    if (!replays.empty()) watch(replays.back());
}

void PlayMode::retry() {
    if (!isInRun()) begin(m_request);
}

void PlayMode::retryWithNoFail() {
    m_request.conditions.noFail = true;
    retry();
}

void PlayMode::wind(Seconds by) {
    if (!m_session->isWatched()) return;
    begin(m_request, std::min(m_session->play().now() + by, m_request.setup.showUntil));
}

void PlayMode::begin(Request request, std::optional<Seconds> showFrom) {
    if (request.endless) {
        // The play that it follows may have set a new best.
        record();
        request.chart = request.endless->deal();
    }
    const Chart& open = m_editor.chart();
    const Chart& chart = request.chart ? *request.chart : open;
    Result<std::unique_ptr<Play>> play = request.endless || request.onRunExit || typeid(chart) == typeid(open)
                                             ? chart.play(request.conditions)
                                             : failure("That play is of another game");
    if (play && !chart.extent()) play = failure("There is nothing to play yet");
    if (!play) {
        emit m_editor.said(qString(play.error()));
        return;
    }
    record();
    m_session.reset();
    m_request = std::move(request);
    PlaySession::Setup setup = m_request.setup;
    if (showFrom) setup.showFrom = showFrom;
    m_session = std::make_unique<PlaySession>(m_editor.transport(), std::move(*play), std::move(setup));
    m_isRecorded = false;
    emit started();
}

void PlayMode::record() {
    if (m_session && endless()) return endless()->keepScore(m_session->play());
    if (!m_session || isInRun() || m_session->isWatched() || m_session->play().judgements().empty()) return;
    if (!std::exchange(m_isRecorded, true)) m_editor.plays().add(m_session->play(), m_session->inputs());
}

void PlayMode::advance() {
    m_session->advance();
    if (!m_session->timeSinceEnd()) return;
    record();
    if (!m_request.isDrill || m_session->timeSinceEnd() < Seconds{0.3}) return;
    m_lastPassMishaps = std::ranges::count_if(m_session->play().judgements(), &Judgement::isMishap);
    ++m_pass;
    retry();
}

bool PlayMode::isOver() const {
    return !m_request.isDrill && m_session->timeSinceEnd() > Seconds{0.7};
}

void PlayMode::leave(Exit exit) {
    end(exit, RunExit::Interrupted);
}

void PlayMode::leaveRunLevel(RunExit exit) {
    end(Exit::WhereItBegan, exit);
}

void PlayMode::end(Exit exit, RunExit runExit) {
    if (!m_session) return;
    m_session->advance();
    record();
    const Seconds reached = m_session->play().now();
    const bool seeks = exit == Exit::WhereItGot && !endless() && !isInRun();
    if (isInRun()) m_request.onRunExit(runExit, m_session->play());
    m_session.reset();
    m_request = {};
    if (seeks) m_editor.transport().seek(m_editor.snapped(reached));
    emit left();
}

QStringList PlayMode::tags() const {
    QStringList tags = endless() ? endless()->tags(m_session->play()) : QStringList{m_request.title};
    if (m_request.isDrill) tags << tr("Loop, pass %1").arg(m_pass);
    if (m_request.isDrill && m_pass > 1)
        tags << (m_lastPassMishaps == 0
                     ? tr("The last was clean")
                     : tr("%1 in the last").arg(qString(counted(m_lastPassMishaps, "slip"))));
    const bool isAutoplay = m_session->isWatched() && !m_request.chart;
    if (m_request.conditions.noFail && !m_request.conditions.end && !isAutoplay) tags << tr("No fail");
    if (isInRun() && m_session->isWatched()) tags << tr("Autoplay");
    if (!isInRun() && m_request.conditions.loadout) tags << tr("Playtest loadout");
    tags << qString(m_request.conditions.mods).replace(',', ' ');
    if (m_request.setup.rate != 1) tags << tr("%1% speed").arg(qRound(m_request.setup.rate * 100));
    if (m_session->isWatched() && m_session->state() == PlaySession::State::Paused)
        tags << tr("Paused at %1").arg(qString(m_editor.clockAt(m_session->play().now())));
    tags.removeAll("");
    return tags;
}

} // namespace tactus
