#include "audio/playback/output.h"

#include <algorithm>
#include <cmath>

namespace tactus::audio {

void Output::feedDevice(std::span<StereoFrame> out, double now, double latency) noexcept {
    constexpr double largestJitter = 0.03;
    constexpr double settlingSeconds = 0.3;

    m_deviceFedAt = now;
    if (m_isRendering.test_and_set()) { // the silent clock is just handing over
        std::ranges::fill(out, StereoFrame{});
        return;
    }
    // Callbacks come unevenly and the device's clock drifts: follow slowly, but jump after a gap.
    const double error = now + latency - secondsAt(m_rendered) - m_origin;
    const double share = std::abs(error) > largestJitter ? 1 : secondsAt(std::ssize(out)) / settlingSeconds;
    m_origin = m_origin + error * std::min(share, 1.0);

    m_mixer.render(out);
    m_rendered += std::ssize(out);
    m_isRendering.clear();
}

double Output::feedSilence(double now) {
    constexpr double longestDeviceGap = 0.2;
    constexpr double tick = 0.02;
    constexpr double lead = 2 * tick;
    constexpr double longestCatchUp = 1; // beyond this the whole program stood still, so the song waits too

    const double patienceLeft = m_deviceFedAt + longestDeviceGap - now;
    if (patienceLeft > 0) return patienceLeft;
    if (m_isRendering.test_and_set()) return tick;
    if (now - m_origin - secondsAt(m_rendered) > longestCatchUp) m_origin = now - secondsAt(m_rendered);
    std::array<StereoFrame, 256> dropped;
    for (const Frame due = frameAt(now + lead - m_origin); m_rendered < due;
         m_rendered += std::ssize(dropped))
        m_mixer.render(dropped);
    m_isRendering.clear();
    return tick;
}

Frame Output::frameHeard(double now) {
    m_heard = std::max(m_heard, std::min(frameAt(now - m_origin), m_rendered - 1));
    return m_heard;
}

} // namespace tactus::audio
