#pragma once

namespace tactus::audio {

// A stretch of sound, over both channels; full scale is 1.
struct Level {
    float low = 0;
    float high = 0;
    float rms = 0;

    bool operator==(const Level&) const = default;
};

} // namespace tactus::audio
