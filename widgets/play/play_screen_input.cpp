#include "widgets/play/play_card.h"
#include "widgets/play/play_screen.h"

#include <QAbstractButton>
#include <QKeyEvent>

// The play screen's keys and gamepad.
namespace tactus {

bool PlayScreen::event(QEvent* event) {
    if (m_mode.session() == nullptr) return Cover::event(event);
    // The releases will go to another window.
    if (event->type() == QEvent::WindowDeactivate) {
        m_held.clear();
        pause();
    }
    if (event->type() == QEvent::KeyPress && m_card == nullptr &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab) {
        session().skip();
        return true;
    }
    return Cover::event(event);
}

Seconds PlayScreen::ageOf(const QKeyEvent& event) {
    if (event.timestamp() == 0) return {};
    const qint64 now =
        std::chrono::floor<std::chrono::milliseconds>(Gamepad::Clock::now().time_since_epoch()).count();
    const qint64 arrival = now - qint64(event.timestamp());
    // Anything slower means that the other clock has wrapped or was set.
    constexpr qint64 slowestArrival = 5000;
    if (!m_quickestArrival || arrival < *m_quickestArrival || arrival > *m_quickestArrival + slowestArrival)
        m_quickestArrival = arrival;
    return {double(arrival - *m_quickestArrival) / 1000};
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    if (m_mode.session() == nullptr) return;
    const bool winds =
        session().isWatched() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right);
    if (event->isAutoRepeat() && !winds) return;
    if (m_cardKind == Card::Note) {
        if (event->key() == Qt::Key_Escape) resume();
        return;
    }
    m_usesGamepad = false;
    const Control control = Control::of(*event);
    if (m_card == nullptr && !session().isWatched() && m_bindings->buttonFor(control))
        setHeld(control, true, ageOf(*event));
    else if (!runCommand(*event))
        steerCard(event->key());
}

void PlayScreen::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && m_mode.session() != nullptr)
        setHeld(Control::of(*event), false, ageOf(*event));
}

void PlayScreen::mousePressEvent(QMouseEvent* /*event*/) {
    if (m_card != nullptr)
        m_card->setFocus();
    else if (m_mode.session() != nullptr)
        pause();
}

bool PlayScreen::runCommand(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Escape:
    case Qt::Key_F2:
        // No one key ends a run.
        if (m_mode.isInRun())
            togglePause();
        else
            m_mode.leave(key.key() == Qt::Key_F2 ? PlayMode::Exit::WhereItGot : PlayMode::Exit::WhereItBegan);
        break;
    case Qt::Key_R:
    case Qt::Key_F5: m_mode.retry(); break;
    case Qt::Key_N: askForNote(); break;
    case Qt::Key_Space:
    case Qt::Key_P:
    case Qt::Key_Pause:
        if (key.key() == Qt::Key_Space && !session().isWatched()) return false;
        togglePause();
        break;
    case Qt::Key_F11:
        toggle(PlayOption::FullScreen);
        followFullScreen(isOn(PlayOption::FullScreen));
        break;
    case Qt::Key_Left: wind(-1); break;
    case Qt::Key_Right: wind(1); break;
    default: return false;
    }
    return true;
}

void PlayScreen::togglePause() {
    if (m_cardKind != Card::Results) session().state() == PlaySession::State::Paused ? resume() : pause();
}

void PlayScreen::wind(int way) {
    if (!session().isWatched()) return;
    const bool isStudied = m_card == nullptr && session().state() == PlaySession::State::Paused;
    m_mode.wind(Seconds{isStudied ? 0.05 : 3} * way);
    if (isStudied) pause();
}

void PlayScreen::steerCard(int key) {
    if (m_card == nullptr) return;
    if (key == Qt::Key_Up || key == Qt::Key_Down) focusNextPrevChild(key == Qt::Key_Down);
    auto* const button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter)) button->click();
}

void PlayScreen::takePadButton(int button, bool isPressed, Gamepad::Clock::time_point time) {
    if (!isActiveWindow()) return;
    m_usesGamepad |= isPressed;
    const auto pad = PadButton(button);
    if (m_mode.session() == nullptr) {
        if (isPressed) emit padPressed(pad);
        return;
    }
    if (!isPressed || (m_card == nullptr && pad != PadButton::Start && pad != PadButton::Back)) {
        const std::chrono::duration<double> age = Gamepad::Clock::now() - time;
        setHeld({Control::Device::Gamepad, button}, isPressed, {age.count()});
    } else if (pad == PadButton::Back && !m_mode.isInRun()) {
        m_mode.leave(PlayMode::Exit::WhereItBegan);
    } else if (pad == PadButton::Start || pad == PadButton::Back) {
        togglePause();
    } else {
        steerCard(pad == PadButton::Up     ? Qt::Key_Up
                  : pad == PadButton::Down ? Qt::Key_Down
                  : pad == PadButton::A    ? Qt::Key_Return
                                           : 0);
    }
}

void PlayScreen::setHeld(const Control& control, bool isHeld, Seconds age) {
    const auto held =
        std::ranges::find_if(m_held, [&](const Control& other) { return other.isSameAs(control); });
    if (isHeld)
        m_held.push_back(control);
    else if (held != m_held.end())
        m_held.erase(held);
    passButtons(age);
}

void PlayScreen::passButtons(Seconds age) {
    for (const Bindings::Row& row : m_bindings->rows()) {
        const auto worksIt = [&](const Control& control) {
            return m_bindings->buttonFor(control) == row.button;
        };
        session().setButton(row.button, std::ranges::any_of(m_held, worksIt), age);
    }
}

} // namespace tactus
