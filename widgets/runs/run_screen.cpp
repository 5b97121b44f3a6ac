#include "widgets/runs/run_screen.h"

#include "audio/song.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/key_places.h"
#include "widgets/play/play_screen.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QRandomGenerator>

namespace tactus::runs {

using RunExit = PlayMode::RunExit;

RunScreen::RunScreen(Editor& editor, PlayMode& mode, PlayScreen& playScreen, QWidget& window, Doors doors)
    : Cover(window), m_editor(editor), m_mode(mode), m_playScreen(playScreen), m_doors(std::move(doors)) {
    setObjectName("run screen");
    setAccessibleName(tr("Run"));
    // A click beside the tiles leaves the focus where it is.
    setFocusPolicy(Qt::NoFocus);
    connect(&mode, &PlayMode::left, this, &RunScreen::comeBack);
    connect(&playScreen, &PlayScreen::padPressed, this, &RunScreen::takePad);
    connect(&editor, &Editor::closing, this, &RunScreen::leave);
}

void RunScreen::start(Plan plan, std::filesystem::path file, BestList best) {
    m_plan = std::move(plan);
    m_file = std::move(file);
    m_best = std::move(best);
    startAgain();
}

void RunScreen::startAgain() {
    constexpr int seedCount = 1'000'000;
    m_run.emplace(m_plan, QRandomGenerator::global()->bounded(seedCount));
    m_isPractice = m_wasGivenUp = false;
    m_place = {};
    m_news.clear();
    resume();
}

void RunScreen::resume() {
    m_editor.cancelGesture();
    m_editor.transport().pause();
    m_playScreen.setBetweenPlays(true);
    cover();
    showAside(Aside::None);
}

void RunScreen::leave() {
    if (isHidden()) return;
    m_staged = {};
    m_playScreen.setBetweenPlays(false);
    uncover();
    m_doors.left();
}

void RunScreen::drop() {
    if (m_mode.isInRun()) m_mode.leave(PlayMode::Exit::WhereItBegan);
    m_run.reset();
    leave();
}

void RunScreen::sound(audio::BuiltInSample sample) {
    m_editor.transport().player().trigger(audio::builtInSample(sample));
}

Result<RunScreen::Staged> RunScreen::stageLevel() const {
    const Leg& leg = m_run->leg();
    return openLevel(leg, m_file, m_doors.standIn()).and_then([&](const auto& level) -> Result<Staged> {
        if (!level->extent()) return failure("{} has nothing to play yet", leg.file);
        return Staged{seeded(*level, m_run->levelSeed()),
                      m_doors.songOf(levelPath(leg, m_file).value_or(""), *level)};
    });
}

void RunScreen::playLevel(bool isAutoplay) {
    const std::shared_ptr<audio::Song>& song = m_staged->song;
    m_isPractice = m_isPractice || isAutoplay;
    m_mode.playInRun({.chart = m_staged->level,
                      .conditions = m_run->conditions(),
                      .song = song && song->state() != audio::Song::State::Failed ? song : nullptr,
                      .title = tr("Level %1").arg(qString(m_run->leg().label)),
                      .isAutoplay = isAutoplay,
                      .onExit = std::bind_front(&RunScreen::takeLevel, this)});
}

void RunScreen::skipLevel() {
    m_isPractice = true;
    m_news.clear();
    const Conditions conditions = m_run->conditions();
    m_staged->level->play(conditions).map([&](const std::unique_ptr<Play>& play) {
        playUpTo(*play, play->chart().autoplay(conditions), endOfPlay);
        m_run->finishLevel(resultOf(*play));
    });
}

void RunScreen::takeLevel(RunExit exit, const Play& play) {
    m_levelExit = exit;
    m_news.clear();
    const bool isDecided = play.outcome() != Play::Outcome::Running;
    if (exit == RunExit::Skipped) {
        skipLevel();
    } else if (exit == RunExit::GivenUp || (isDecided && exit != RunExit::ToEdit)) {
        m_run->finishLevel(resultOf(play));
        m_wasGivenUp = exit == RunExit::GivenUp;
        if (m_wasGivenUp) m_run->giveUp();
    } else {
        m_isPractice = true;
    }
    keepResult();
    // Later, as opening a level leaves play mode.
    if (const auto path = levelPath(m_run->leg(), m_file); path && exit == RunExit::ToEdit)
        QTimer::singleShot(0, this, std::bind_front(m_doors.edit, *path, play.now()));
}

void RunScreen::comeBack() {
    const std::optional<RunExit> exit = std::exchange(m_levelExit, std::nullopt);
    if (!exit) return;
    if (exit == RunExit::ToEdit || exit == RunExit::Interrupted) return leave();
    if (exit == RunExit::Played) m_deafness.setRemainingTime(600);
    resume();
}

void RunScreen::giveUp() {
    m_wasGivenUp = true;
    m_run->giveUp();
    keepResult();
    showAside(Aside::None);
}

void RunScreen::keepResult() {
    const bool gotAnywhere = m_run->levelsCleared() > 0 || m_run->score() > 0;
    if (m_run->isOver() && gotAnywhere && !m_isPractice)
        m_place = m_best->add(bestRunOf(*m_run, QDateTime::currentMSecsSinceEpoch()));
}

void RunScreen::escape() {
    if (m_aside != Aside::None) return showAside(Aside::None);
    isUnderWay() ? showAside(Aside::Menu) : leave();
}

void RunScreen::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return;
    if (std::exchange(m_usesGamepad, false)) showPage(true);
    takeKey(keyByPlace(*event));
}

void RunScreen::takePad(PadButton button) {
    static const std::map<PadButton, Qt::Key> keys{
        {PadButton::Up, Qt::Key_Up},      {PadButton::Down, Qt::Key_Down},
        {PadButton::Left, Qt::Key_Left},  {PadButton::Right, Qt::Key_Right},
        {PadButton::A, Qt::Key_Return},   {PadButton::X, Qt::Key_R},
        {PadButton::B, Qt::Key_Escape},   {PadButton::Start, Qt::Key_Escape},
        {PadButton::Back, Qt::Key_Escape}};
    if (isHidden() || !keys.contains(button)) return;
    if (!std::exchange(m_usesGamepad, true)) showPage(true);
    takeKey(keys.at(button));
}

void RunScreen::takeKey(int key) {
    static const std::map<int, QPoint> ways{
        {Qt::Key_Up, {0, -1}},   {Qt::Key_W, {0, -1}}, {Qt::Key_Down, {0, 1}},  {Qt::Key_S, {0, 1}},
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_A, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_D, {1, 0}}};
    if (!isListening()) return;
    if (ways.contains(key) && m_page->steer(ways.at(key))) sound(audio::BuiltInSample::Tick);
    switch (key) {
    case Qt::Key_Escape: escape(); break;
    case Qt::Key_R: reroll(); break;
    case Qt::Key_F11:
        toggle(PlayOption::FullScreen);
        m_playScreen.setBetweenPlays(true);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (auto* tile = qobject_cast<QAbstractButton*>(m_page->focusWidget())) tile->click();
        break;
    default: break;
    }
}

void RunScreen::resizeEvent(QResizeEvent* /*event*/) {
    if (m_page != nullptr) m_page->setGeometry(rect());
}

} // namespace tactus::runs
