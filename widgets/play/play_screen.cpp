#include "widgets/play/play_screen.h"

#include "editor-core/arrows/game/rush.h"
#include "widgets/arrows/scene_painting.h"
#include "widgets/editor/editor.h"
#include "widgets/play/hud.h"
#include "widgets/play/play_card.h"
#include "widgets/play/play_log.h"

#include <QEvent>
#include <QGridLayout>
#include <QScreen>

namespace tactus {

PlayScreen::PlayScreen(Editor& editor, PlayMode& mode, QWidget& window)
    : Cover(window), m_editor(editor), m_mode(mode) {
    setObjectName("play");
    setAccessibleName(tr("Play mode"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    new QGridLayout(this);
    m_frames.setTimerType(Qt::PreciseTimer);
    // Queued, so that keys that waited through a stall are handled before time passes them.
    connect(&m_frames, &QTimer::timeout, this, &PlayScreen::nextFrame, Qt::QueuedConnection);
    connect(&m_gamepad, &Gamepad::changed, this, &PlayScreen::takePadButton);
    connect(&mode, &PlayMode::started, this, &PlayScreen::showSession);
    connect(&mode, &PlayMode::left, this, &PlayScreen::hideSession);
    m_settled.setSingleShot(true);
    m_settled.setInterval(500);
    connect(&m_settled, &QTimer::timeout, this, &PlayScreen::drawSpritesAhead);
    connect(&editor, &Editor::opened, &m_settled, qOverload<>(&QTimer::start));
}

bool PlayScreen::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) m_settled.start();
    return Cover::eventFilter(watched, event);
}

/// A backdrop as large as the window takes most of a frame to draw, which F5 should not wait for.
void PlayScreen::drawSpritesAhead() {
    if (!isHidden() || m_editor.transport().isPlaying()) return;
    QImage corner(1, 1, QImage::Format_RGB32);
    Canvas canvas(corner, devicePixelRatio(), deviceSize(*parentWidget()));
    m_editor.view().paintPreview(canvas, m_editor.transport().position());
}

void PlayScreen::showSession() {
    if (isHidden()) {
        m_bindings.emplace(m_mode.endless() || m_mode.isInRun() ? Game::Arrows : m_editor.view().game());
        m_held.clear();
        m_quickestArrival.reset();
        m_gamepad.setListening(true);
        cover();
        followFullScreen(isOn(PlayOption::FullScreen));
    }
    resume();
}

void PlayScreen::hideSession() {
    showCard(Card::None, nullptr);
    m_frames.stop();
    setBetweenPlays(m_staysBetweenPlays);
    uncover();
}

void PlayScreen::setBetweenPlays(bool stays) {
    m_staysBetweenPlays = stays;
    if (m_mode.session() != nullptr) return;
    m_gamepad.setListening(stays);
    followFullScreen(stays && isOn(PlayOption::FullScreen));
}

void PlayScreen::followFullScreen(bool isWanted) {
    if (isWanted == m_madeFullScreen || (isWanted && window()->isFullScreen())) return;
    m_madeFullScreen = isWanted;
    window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, isWanted));
}

void PlayScreen::nextFrame() {
    if (!m_frames.isActive()) return;
    m_mode.advance();
    if (m_mode.isOver()) m_mode.isInRun() ? m_mode.leaveRunLevel(PlayMode::RunExit::Played) : showResults();
    update();
}

QString PlayScreen::keysHint() const {
    if (m_mode.isInRun()) return m_usesGamepad ? tr("Start pause") : tr("Esc pause");
    if (m_usesGamepad) return tr("Start pause · Back leave");
    if (session().isWatched()) return tr("Esc leave · Space pause · ← → wind · R again");
    QString hint = tr("Esc leave");
    for (const auto& [key, use] :
         {std::pair(Qt::Key_P, tr("P pause")), {Qt::Key_R, tr("R retry")}, {Qt::Key_N, tr("N note")}}) {
        if (key == Qt::Key_N && m_mode.endless()) continue;
        if (!m_bindings->buttonFor({Control::Device::Keyboard, key})) hint += " · " + use;
    }
    return hint;
}

void PlayScreen::paintEvent(QPaintEvent* /*event*/) {
    if (m_mode.session() == nullptr) return;
    Canvas canvas(*this);
    if (m_mode.endless())
        arrows::courses::Endless::paint(canvas, session().play());
    else if (const auto* rush = dynamic_cast<const arrows::Rush*>(&session().play()); m_mode.isInRun())
        arrows::paintScene(canvas, rush->chart(), {}, rush->scene());
    else
        m_editor.view().paintPlay(canvas, session().play());
    paintHud(canvas, session(), *m_bindings,
             {m_mode.tags(), m_card == nullptr ? keysHint() : "", m_usesGamepad});
    if (m_card != nullptr) canvas.fill(canvas.bounds(), translucent(colour::field, 0.45));
}

void PlayScreen::showCard(Card kind, PlayCard* card) {
    setFocus();
    if (m_card != nullptr) {
        m_card->hide();
        m_card->deleteLater();
    }
    m_cardKind = kind;
    m_card = card;
    setCursor(card != nullptr ? Qt::ArrowCursor : Qt::BlankCursor);
    update();
    if (card == nullptr) return;
    m_frames.stop();
    session().pause();
    static_cast<QGridLayout*>(layout())->addWidget(card, 0, 0, Qt::AlignCenter);
    card->show();
    card->setFocus();
}

void PlayScreen::resume() {
    showCard(Card::None, nullptr);
    session().resume();
    passButtons();
    m_frames.start(frameInterval());
}

void PlayScreen::addRunExits(PlayCard& card) {
    using RunExit = PlayMode::RunExit;
    card.addChoice(tr("Give up the run"), "", [this] { m_mode.leaveRunLevel(RunExit::GivenUp); });
    card.addLine(tr("These keep the run out of the best list:"));
    card.addChoice(tr("Skip this level with autoplay"), "",
                   [this] { m_mode.leaveRunLevel(RunExit::Skipped); });
    card.addChoice(tr("Edit at this point; the run waits"), "",
                   [this] { m_mode.leaveRunLevel(RunExit::ToEdit); });
}

void PlayScreen::addExits(PlayCard& card) {
    if (m_mode.isInRun()) return addRunExits(card);
    if (m_mode.endless())
        return card.addChoice(tr("Leave"), "Esc", [this] { m_mode.leave(PlayMode::Exit::WhereItBegan); });
    card.addChoice(m_exitLabel.isEmpty() ? tr("Back to where play began") : m_exitLabel, "Esc",
                   [this] { m_mode.leave(PlayMode::Exit::WhereItBegan); });
    if (m_exitLabel.isEmpty())
        card.addChoice(tr("Edit at this point"), "F2", [this] { m_mode.leave(PlayMode::Exit::WhereItGot); });
}

void PlayScreen::pause() {
    if (m_card != nullptr) return;
    // A replay is paused to be studied, so nothing covers it.
    if (session().isWatched() && !m_mode.isInRun()) {
        m_frames.stop();
        session().pause();
        update();
        return;
    }
    auto* card = new PlayCard(tr("Paused"));
    card->addChoice(tr("Go on"), m_mode.isInRun() ? "Esc" : "P", [this] { resume(); });
    if (!m_mode.isInRun()) card->addChoice(tr("Retry"), "R", [this] { m_mode.retry(); });
    if (!m_mode.endless() && !m_mode.isInRun())
        card->addChoice(tr("Leave a note here"), "N", [this] { askForNote(); });
    card->addChoice(isOn(PlayOption::FullScreen) ? tr("Play in the window") : tr("Full screen"), "F11",
                    [this] {
                        toggle(PlayOption::FullScreen);
                        followFullScreen(isOn(PlayOption::FullScreen));
                        resume();
                    });
    addExits(*card);
    showCard(Card::Pause, card);
}

void PlayScreen::askForNote() {
    if (m_mode.endless() || m_mode.isInRun()) return;
    session().pause();
    const Seconds time = std::max(session().play().now(), Seconds{});
    auto* card = new PlayCard(tr("Note at %1").arg(qString(m_editor.clockAt(time))));
    card->addTextField(tr("What happened here, and how did it feel?"), [this, time](const QString& text) {
        if (!text.trimmed().isEmpty()) {
            Feedback own = m_editor.plays().ownFeedback();
            own.notes.push_back({time, text.trimmed().toStdString()});
            m_editor.plays().setOwnFeedback(std::move(own));
        }
        resume();
    });
    card->addLine(tr("Enter keeps it and plays on. Esc drops it."));
    showCard(Card::Note, card);
}

void PlayScreen::showResults() {
    const Play::Outcome outcome = session().play().outcome();
    const bool isWatched = session().isWatched();
    auto* card = new PlayCard(outcome == Play::Outcome::Failed    ? tr("Out of health")
                              : outcome == Play::Outcome::Cleared ? tr("Cleared")
                                                                  : tr("The play stopped here"));
    const auto& endless = m_mode.endless();
    card->addSummary(endless ? endless->summary(session().play()) : session().play().summary());
    card->addChoice(isWatched ? tr("Watch again") : tr("Play again"), "R", [this] { m_mode.retry(); });
    if (!isWatched && !endless && outcome == Play::Outcome::Failed) {
        card->addChoice(tr("Play again with no fail"), "", [this] { m_mode.retryWithNoFail(); });
    }
    if (!isWatched && !endless && !session().play().judgements().empty())
        card->addChoice(tr("Watch the replay"), "", [this] { m_mode.watchLastPlay(); });
    addExits(*card);
    showCard(Card::Results, card);
}

} // namespace tactus
