#pragma once

#include <cstdint>

namespace tactus::audio {

// Every song and sample is converted to this rate when it is loaded.
constexpr int sampleRate = 48000;

// A position or a distance, in samples of one channel.
using Frame = std::int64_t;

struct StereoFrame {
    float left = 0;
    float right = 0;

    bool operator==(const StereoFrame&) const = default;
    constexpr StereoFrame operator*(float gain) const { return {left * gain, right * gain}; }
    constexpr StereoFrame& operator+=(StereoFrame other) {
        left += other.left;
        right += other.right;
        return *this;
    }
};

// The nearest frame. Any double is safe: huge times are clamped, and NaN gives 0.
Frame frameAt(double seconds);

constexpr double secondsAt(Frame frame) {
    return static_cast<double>(frame) / sampleRate;
}

} // namespace tactus::audio
