#pragma once

#include <QTimer>

#include <functional>

namespace tactus {

/// Runs a refresh soon, and once however often it was asked for, so that an edit never waits for a panel.
class Deferred {
public:
    explicit Deferred(std::function<void()> refresh, int milliseconds = 0) {
        m_timer.setSingleShot(true);
        m_timer.setInterval(milliseconds);
        QObject::connect(&m_timer, &QTimer::timeout, std::move(refresh));
    }

    void request() {
        if (!m_timer.isActive()) m_timer.start();
    }

    template <class Sender, class... Signals>
    void after(const Sender& sender, Signals... signal) {
        (QObject::connect(&sender, signal, &m_timer, [this] { request(); }), ...);
    }

private:
    QTimer m_timer;
};

} // namespace tactus
