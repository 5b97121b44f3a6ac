#include "audio/decoding/block_reader.h"

#include "audio/decoding/downmix.h"
#include "audio/decoding/resampling.h"

#include <algorithm>

namespace tactus::audio {

BlockReader::BlockReader(std::unique_ptr<Decoder> decoder)
    : m_decoder(std::move(decoder)), m_format(m_decoder->format()), m_margin(resamplingMargin(m_format.rate)),
      m_window(Frame{blockSeconds} * m_format.rate + 2 * m_margin),
      m_windowStart(-m_margin - std::ssize(m_window)) {}

Frame BlockReader::length() const {
    return std::max<Frame>(1, frameAt(m_format.seconds()));
}

int BlockReader::blockCount() const {
    return static_cast<int>((length() + blockFrames - 1) / blockFrames);
}

std::span<const StereoFrame> BlockReader::read(int block) {
    moveWindow(Frame{block} * blockSeconds * m_format.rate - m_margin);
    if (m_format.rate == sampleRate) return m_window;

    m_resampled.resize(blockFrames);
    resample(m_window, m_format.rate, m_resampled);
    m_resampled.resize(std::min(blockFrames, length() - block * blockFrames));
    m_resampled.resize(blockFrames); // silences the filter's ringing past the end
    return m_resampled;
}

void BlockReader::moveWindow(Frame start) {
    const Frame size = std::ssize(m_window);
    const Frame kept = start > m_windowStart ? std::max<Frame>(0, m_windowStart + size - start) : 0;
    std::shift_left(m_window.begin(), m_window.end(), size - kept);
    std::fill(m_window.begin() + kept, m_window.end(), StereoFrame{});
    m_windowStart = start;

    const Frame from = std::max<Frame>(0, start + kept);
    const Frame to = std::min(m_format.length, start + size);
    if (from < to) decode(from, std::span(m_window).subspan(from - start, to - from));
}

void BlockReader::decode(Frame from, std::span<StereoFrame> out) {
    constexpr Frame lost = -1;
    if (m_decoderAt != from && !m_decoder->seek(from)) {
        m_decoderAt = lost;
        return;
    }
    m_decoded.resize(out.size() * m_format.channels);
    const Frame count = m_decoder->read(m_decoded);
    downmix(m_decoded, m_format.channels, out.first(count));
    m_decoderAt = count == std::ssize(out) ? from + count : lost;
}

} // namespace tactus::audio
