#include "audio/frames.h"

#include <algorithm>
#include <cmath>

namespace tactus::audio {

Frame frameAt(double seconds) {
    constexpr double farthest = 1e12; // leaves room to add and subtract frames
    if (std::isnan(seconds)) return 0;
    return std::llround(std::clamp(seconds, -farthest, farthest) * sampleRate);
}

} // namespace tactus::audio
