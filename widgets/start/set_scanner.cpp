#include "widgets/start/set_scanner.h"

namespace tactus {

SetScanner::SetScanner(std::function<void()> changed) : m_changed(std::move(changed)) {
    m_batches.setInterval(40);
    QObject::connect(&m_batches, &QTimer::timeout, [this] { takeBatch(); });
}

void SetScanner::scan(std::vector<std::filesystem::path> folders) {
    stop();
    m_wanted = std::move(folders);
    startWanted();
}

void SetScanner::stop() {
    m_stop = true;
    m_wanted.reset();
    m_batches.stop();
}

void SetScanner::startWanted() {
    if (m_job.isRunning() || !m_wanted) return;
    m_stop = false;
    m_found.clear();
    m_catalogue.beginScan();
    m_batches.start();
    m_job.start(
        [this, folders = *std::exchange(m_wanted, {})] {
            scanForSets(folders, m_stop, [this](ListedSet set) {
                const std::scoped_lock lock(m_lock);
                m_found.push_back(std::move(set));
            });
            return true;
        },
        [this](bool) { startWanted(); });
}

void SetScanner::takeBatch() {
    // So many that a frame hardly waits for them.
    constexpr std::size_t mostAtOnce = 1000;
    std::vector<ListedSet> batch;
    {
        const std::scoped_lock lock(m_lock);
        for (; !m_found.empty() && batch.size() < mostAtOnce; m_found.pop_front())
            batch.push_back(std::move(m_found.front()));
    }
    for (ListedSet& set : batch) m_catalogue.add(std::move(set));
    const bool isOver = !m_job.isRunning() && m_found.empty();
    if (isOver) {
        m_batches.stop();
        m_catalogue.endScan();
    }
    if (isOver || !batch.empty()) m_changed();
}

} // namespace tactus
