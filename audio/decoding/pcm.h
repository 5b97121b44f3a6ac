#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tactus::audio {

struct PcmFrame {
    std::int16_t left = 0;
    std::int16_t right = 0;
};

constexpr float pcmFullScale = 32768;

// A damaged file of floats may hold any value, and one infinity would spread through the resampler.
inline float tamed(float sample) {
    constexpr float loudest = 16;
    return std::isnan(sample) ? 0 : std::clamp(sample, -loudest, loudest);
}

inline std::int16_t toPcm(float sample) {
    const float scaled = std::max(-pcmFullScale, std::min(pcmFullScale - 1, sample * pcmFullScale));
    return static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled)); // std::lround is a slow call
}

inline float fromPcm(std::int16_t sample) {
    return static_cast<float>(sample) / pcmFullScale;
}

} // namespace tactus::audio
