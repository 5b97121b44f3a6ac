#include "audio/decoding/block_schedule.h"

#include <algorithm>

namespace tactus::audio {

std::optional<int> BlockSchedule::takeFrom(int wanted) {
    const std::scoped_lock lock(m_mutex);
    const auto count = static_cast<int>(m_isTaken.size());
    auto block = std::find(m_isTaken.begin() + std::clamp(wanted, 0, count), m_isTaken.end(), false);
    if (block == m_isTaken.end()) block = std::find(m_isTaken.begin(), m_isTaken.end(), false);
    if (block == m_isTaken.end()) return std::nullopt;
    *block = true;
    return block - m_isTaken.begin();
}

std::optional<int> BlockSchedule::takeAfter(std::optional<int> last) {
    const std::scoped_lock lock(m_mutex);
    const auto count = static_cast<int>(m_isTaken.size());
    std::optional<int> chosen;
    if (last && *last + 1 < count && !m_isTaken[*last + 1]) {
        chosen = *last + 1;
    } else {
        for (int block = 0, run = 0, longest = 0; block < count; ++block) {
            run = m_isTaken[block] ? 0 : run + 1;
            if (run <= longest) continue;
            longest = run;
            chosen = block - (run - 1) / 2;
        }
    }
    if (chosen) m_isTaken[*chosen] = true;
    return chosen;
}

} // namespace tactus::audio
