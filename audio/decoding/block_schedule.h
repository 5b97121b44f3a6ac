#pragma once

#include <mutex>
#include <optional>
#include <vector>

namespace tactus::audio {

// Hands out each block of a song once. Seeks are slow, so a worker keeps to a run while it can.
class BlockSchedule {
public:
    explicit BlockSchedule(int blockCount) : m_isTaken(blockCount) {}

    // For the worker that serves the playhead: the first free block from `wanted` on, going round.
    std::optional<int> takeFrom(int wanted);
    // For any other worker: the block after its last, or else the middle of the longest free run.
    std::optional<int> takeAfter(std::optional<int> last);

private:
    std::mutex m_mutex;
    std::vector<bool> m_isTaken;
};

} // namespace tactus::audio
