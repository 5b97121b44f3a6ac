#include "audio/analysis/level_pyramid.h"

namespace tactus::audio {

Peaks& Peaks::operator+=(const Peaks& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    squares += other.squares;
    return *this;
}

Level Peaks::level(Frame frameCount) const {
    if (frameCount == 0) return {};
    return {fromPcm(low), fromPcm(high),
            std::sqrt(squares / static_cast<float>(2 * frameCount)) / pcmFullScale};
}

Frame LevelPyramid::bucketSizeFor(double framesPerColumn) {
    Frame chosen = 1;
    for (const Frame size : bucketSizes)
        if (2 * static_cast<double>(size) <= framesPerColumn) chosen = size;
    return chosen;
}

LevelPyramid::LevelPyramid(std::span<const PcmFrame> frames) : m_frames(frames) {
    for (std::size_t tier = 0; tier < m_tiers.size(); ++tier) {
        const Frame size = bucketSizes[tier];
        const Frame finerSize = tier == 0 ? 1 : bucketSizes[tier - 1];
        m_tiers[tier].reserve(frames.size() / size);
        for (Frame from = 0; from < std::ssize(frames); from += size)
            m_tiers[tier].push_back(peaks(from, from + size, finerSize));
    }
}

Peaks LevelPyramid::peaks(Frame from, Frame to, Frame bucketSize) const {
    Peaks sum;
    if (bucketSize == 1) {
        // Samples in a row, whichever their channel, make a loop that can be vectorised.
        std::int16_t low = sum.low;
        std::int16_t high = sum.high;
        std::uint64_t squares = 0;
        for (const std::int16_t sample : std::span(&m_frames.data()[from].left, 2 * (to - from))) {
            low = sample < low ? sample : low;
            high = sample > high ? sample : high;
            squares += static_cast<std::uint32_t>(sample * sample);
        }
        sum = {low, high, static_cast<float>(squares)};
        return sum;
    }
    const auto& tier = m_tiers[std::ranges::find(bucketSizes, bucketSize) - bucketSizes.begin()];
    for (const Peaks& bucket : std::span(tier).subspan(from / bucketSize, (to - from) / bucketSize))
        sum += bucket;
    return sum;
}

} // namespace tactus::audio
