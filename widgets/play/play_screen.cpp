#include "widgets/play/play_screen.h"

#include "widgets/editor/editor.h"
#include "widgets/play/hud.h"
#include "widgets/play/play_card.h"
#include "widgets/play/play_log.h"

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
        m_bindings.emplace(m_mode.endless() ? Game::Arrows : m_editor.view().game());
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
    m_gamepad.setListening(false);
    followFullScreen(false);
    uncover();
}

void PlayScreen::followFullScreen(bool isWanted) {
    if (isWanted == m_madeFullScreen || (isWanted && window()->isFullScreen())) return;
    m_madeFullScreen = isWanted;
    window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, isWanted));
}

void PlayScreen::nextFrame() {
    if (!m_frames.isActive()) return;
    m_mode.advance();
    if (m_mode.isOver()) showResults();
    update();
}

QString PlayScreen::keysHint() const {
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

void PlayScreen::addExits(PlayCard& card) {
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
    if (session().isWatched()) {
        m_frames.stop();
        session().pause();
        update();
        return;
    }
    auto* card = new PlayCard(tr("Paused"));
    card->addChoice(tr("Go on"), "P", [this] { resume(); });
    card->addChoice(tr("Retry"), "R", [this] { m_mode.retry(); });
    if (!m_mode.endless()) card->addChoice(tr("Leave a note here"), "N", [this] { askForNote(); });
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
    if (m_mode.endless()) return;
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
