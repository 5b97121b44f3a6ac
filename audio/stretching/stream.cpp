#include "audio/stretching/stream.h"

#include <algorithm>

namespace tactus::audio {

Frame Stream::shortfall() const {
    // Working far ahead of the decoder would keep the silence of parts that are about to arrive.
    const Frame lead = m_course.song->state() == Song::State::Loading ? 2 * leadToStart : fullLead;
    return lead - (m_written - m_read);
}

void Stream::fill() {
    Frame written = m_written;
    for (const StereoFrame frame : m_stretcher.next()) m_ring[written++ % capacity] = frame;
    m_written = written;
}

void Stream::read(std::span<StereoFrame> out) noexcept {
    constexpr Frame fade = 256;
    constexpr float step = 1.0F / fade;
    const Frame written = m_written;
    Frame read = m_read;
    for (StereoFrame& frame : out) {
        m_gain = std::clamp(m_gain + (written - read > fade ? step : -step), 0.0F, 1.0F);
        frame = read < written ? m_ring[read % capacity] * m_gain : StereoFrame{};
        ++read;
    }
    m_read = read;
}

} // namespace tactus::audio
