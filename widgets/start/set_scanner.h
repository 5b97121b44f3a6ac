#pragma once

#include "editor-core/library/catalogue.h"
#include "widgets/editor/background_job.h"

#include <QTimer>

#include <deque>
#include <mutex>
#include <optional>

namespace tactus {

/// Fills a catalogue from folders, on a worker.
class SetScanner {
public:
    /// `changed` is called after each batch, and at the end of a scan.
    explicit SetScanner(std::function<void()> changed);
    ~SetScanner() { stop(); }

    /// In place of any scan that is running.
    void scan(std::vector<std::filesystem::path> folders);
    void stop();

    const Catalogue& catalogue() const { return m_catalogue; }
    bool isScanning() const { return m_job.isRunning() || m_batches.isActive(); }

private:
    void startWanted();
    void takeBatch();

    std::function<void()> m_changed;
    Catalogue m_catalogue;
    std::optional<std::vector<std::filesystem::path>> m_wanted;
    QTimer m_batches;

    // Shared with the worker.
    std::atomic<bool> m_stop = false;
    std::mutex m_lock;
    std::deque<ListedSet> m_found;

    BackgroundJob m_job;
};

} // namespace tactus
