#include "audio/playback/limiter.h"

#include <algorithm>
#include <cmath>

namespace tactus::audio {

void Limiter::process(std::span<StereoFrame> frames) noexcept {
    constexpr int holdFrames = sampleRate / 40; // longer than a bass wave, which would otherwise buzz
    constexpr float recoveryPerFrame = 4.0F / sampleRate;
    constexpr float nearFullScale = 0.98F;

    for (StereoFrame& frame : frames) {
        const float peak = std::max(std::abs(frame.left), std::abs(frame.right));
        if (m_holdLeft > 0)
            --m_holdLeft;
        else
            m_gain = std::min(1.0F, m_gain + recoveryPerFrame);
        if (peak * m_gain > 1) m_gain = 1 / peak;
        if (peak * m_gain > nearFullScale) m_holdLeft = holdFrames;
        frame = frame * m_gain;
    }
}

} // namespace tactus::audio
