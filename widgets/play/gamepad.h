#pragma once

#include <QObject>

#include <atomic>
#include <chrono>
#include <thread>

namespace tactus {

/// Numbered as SDL does. The left stick counts as the D-pad, and the triggers follow the buttons.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start = 6,
    Up = 11,
    Down,
    Left,
    Right,
    LeftTrigger = 100,
    RightTrigger
};

QString padButtonName(int button);

/// Every gamepad that is or gets plugged in, as one. It is read on a thread of its own, as finding
/// devices is slow and a press should carry its own time.
class Gamepad : public QObject {
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    /// The thread starts with the first call, and sleeps while nobody listens.
    void setListening(bool isListening);
    ~Gamepad() override;

signals:
    /// From its thread.
    void changed(int button, bool isPressed, tactus::Gamepad::Clock::time_point time);

private:
    enum class State { Asleep, Listening, Ending };

    void read();

    std::atomic<State> m_state = State::Asleep;
    std::jthread m_thread;
};

} // namespace tactus
