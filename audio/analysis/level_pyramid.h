#pragma once

#include "audio/analysis/level.h"
#include "audio/decoding/pcm.h"
#include "audio/frames.h"

#include <array>
#include <limits>
#include <span>
#include <vector>

namespace tactus::audio {

// The extremes and the energy of some frames. Adding two gives those of both.
struct Peaks {
    std::int16_t low = std::numeric_limits<std::int16_t>::max();
    std::int16_t high = std::numeric_limits<std::int16_t>::min();
    float squares = 0;

    Peaks& operator+=(const Peaks& other);
    Level level(Frame frameCount) const;
};

// The peaks of one block in buckets of growing size, so a column costs the same at any zoom.
class LevelPyramid {
public:
    // Each divides the next, and the last divides a block.
    static constexpr std::array<Frame, 6> bucketSizes{32, 128, 640, 3200, 16000, 96000};

    // The largest bucket that fits twice in a column, or 1 where the samples themselves serve.
    static Frame bucketSizeFor(double framesPerColumn);

    // The frames must outlive the pyramid.
    explicit LevelPyramid(std::span<const PcmFrame> frames);

    // `from` and `to` are multiples of `bucketSize`.
    Peaks peaks(Frame from, Frame to, Frame bucketSize) const;

private:
    std::span<const PcmFrame> m_frames;
    std::array<std::vector<Peaks>, bucketSizes.size()> m_tiers;
};

} // namespace tactus::audio
