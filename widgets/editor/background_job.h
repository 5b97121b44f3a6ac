#pragma once

#include <QThread>

#include <functional>
#include <memory>

namespace tactus {

/// Runs one piece of work at a time on a thread of its own. What the work holds, a chart's snapshot
/// included, is released on the owner's thread.
class BackgroundJob {
public:
    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { wait(); }

    /// For the work; `done` is still called from the event loop.
    void wait() {
        if (m_thread) m_thread->wait();
    }

    bool isRunning() const { return m_thread != nullptr; }

    /// `done` gets the work's result on the owner's thread, and may start the next job.
    template <class Work, class Done>
    void start(Work work, Done done) {
        auto result = std::make_shared<decltype(work())>();
        m_work = [work = std::move(work), result] { *result = work(); };
        m_thread.reset(QThread::create([this] { m_work(); }));
        QObject::connect(m_thread.get(), &QThread::finished, &m_receiver,
                         [this, done = std::move(done), result] {
                             m_thread->wait();
                             m_thread.release()->deleteLater();
                             m_work = {};
                             done(std::move(*result));
                         });
        m_thread->start(QThread::LowPriority);
    }

private:
    QObject m_receiver;
    std::function<void()> m_work;
    std::unique_ptr<QThread> m_thread;
};

} // namespace tactus
