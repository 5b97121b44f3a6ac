#pragma once

#include "audio/frames.h"

#include <span>

namespace tactus::audio {

// Turns a mix down while it would pass full scale. It adds no delay and leaves a quieter mix exact.
class Limiter {
public:
    void process(std::span<StereoFrame> frames) noexcept;

private:
    float m_gain = 1;
    int m_holdLeft = 0;
};

} // namespace tactus::audio
