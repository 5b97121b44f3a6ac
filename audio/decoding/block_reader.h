#pragma once

#include "audio/decoding/decoder.h"

#include <vector>

namespace tactus::audio {

// Whole seconds, so that a block starts on a whole frame at the source's rate too.
constexpr int blockSeconds = 2;
constexpr Frame blockFrames = Frame{blockSeconds} * sampleRate;

// Gives any block of a source as 48 kHz stereo. Each block is resampled by itself, with a margin
// of its neighbours, so its samples do not depend on which blocks were read before.
class BlockReader {
public:
    explicit BlockReader(std::unique_ptr<Decoder> decoder);

    Frame length() const;
    int blockCount() const;

    // Always `blockFrames` long, with silence past the end and where the file is damaged.
    // Valid until the next call. Reading in order never seeks.
    std::span<const StereoFrame> read(int block);

private:
    void moveWindow(Frame start);
    void decode(Frame from, std::span<StereoFrame> out);

    std::unique_ptr<Decoder> m_decoder;
    SourceFormat m_format;
    Frame m_margin = 0;
    Frame m_decoderAt = 0;
    std::vector<StereoFrame> m_window; // a block and its margins, at the source's rate
    Frame m_windowStart = 0;
    std::vector<float> m_decoded;
    std::vector<StereoFrame> m_resampled;
};

} // namespace tactus::audio
