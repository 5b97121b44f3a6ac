#pragma once

#include "widgets/play/bindings.h"
#include "widgets/play/cover.h"
#include "widgets/play/gamepad.h"
#include "widgets/play/play_mode.h"

#include <QTimer>

namespace tactus {

class PlayCard;

/// Shows play mode over the window, and hands it the keyboard and the gamepad.
class PlayScreen : public Cover {
    Q_OBJECT

public:
    PlayScreen(Editor& editor, PlayMode& mode, QWidget& window);

    /// Where leaving leads, such as "Back to the editor".
    void setExitLabel(QString label) { m_exitLabel = std::move(label); }
    /// For the pages between a run's levels: the gamepad and the full screen stay when a play is left.
    void setBetweenPlays(bool stays);

signals:
    /// Between plays.
    void padPressed(tactus::PadButton button);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    // In play_screen_input.cpp.
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    enum class Card { None, Pause, Note, Results };

    PlaySession& session() const { return *m_mode.session(); }
    void drawSpritesAhead();
    void showSession();
    void hideSession();
    void nextFrame();
    void followFullScreen(bool isWanted);
    QString keysHint() const;

    void showCard(Card kind, PlayCard* card);
    void addExits(PlayCard& card);
    void addRunExits(PlayCard& card);
    void pause();
    void resume();
    void askForNote();
    void showResults();

    // In play_screen_input.cpp.
    Seconds ageOf(const QKeyEvent& event);
    bool runCommand(const QKeyEvent& key);
    void togglePause();
    void wind(int way);
    void steerCard(int key);
    void takePadButton(int button, bool isPressed, Gamepad::Clock::time_point time);
    void setHeld(const Control& control, bool isHeld, Seconds age);
    void passButtons(Seconds age = {});

    Editor& m_editor;
    PlayMode& m_mode;
    std::optional<Bindings> m_bindings;
    Gamepad m_gamepad;
    QTimer m_frames;
    /// Runs out once the window has had a chart and a size for a while.
    QTimer m_settled;
    QString m_exitLabel;
    Card m_cardKind = Card::None;
    PlayCard* m_card = nullptr;
    bool m_madeFullScreen = false;
    bool m_staysBetweenPlays = false;

    /// Several may work one button, which is held until the last is let go.
    std::vector<Control> m_held;
    bool m_usesGamepad = false;
    /// Between the window system's clock and ours, in ms: the least that any key has taken to arrive.
    std::optional<qint64> m_quickestArrival;
};

} // namespace tactus
