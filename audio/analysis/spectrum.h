#pragma once

#include "audio/song.h"

#include <array>
#include <vector>

namespace tactus::audio {

// A few seconds of a song's spectrogram, at every power of two of its resolution in time.
class SpectrumBlock {
public:
    // Evenly spaced in pitch, from low to high.
    static constexpr int bandCount = 128;
    static constexpr double lowestHertz = 40;
    static constexpr double highestHertz = 16000;
    static constexpr Frame hop = 256;
    static constexpr int columnCount = 512;
    static constexpr Frame length = hop * columnCount;

    // Each band's loudness, from 0 for 60 dB below that of loud music to 255.
    using Column = std::array<std::uint8_t, bandCount>;

    // The song's `index`th block. It takes some milliseconds.
    SpectrumBlock(const Song& song, std::int64_t index);

    // The column that holds a frame of the block, among the widest that are no wider than `width` frames.
    const Column& columnAt(Frame frame, double width) const;

private:
    // Each has half as many columns as the one before.
    std::vector<std::vector<Column>> m_levels;
};

} // namespace tactus::audio
