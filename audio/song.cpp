#include "audio/song.h"

#include "audio/decoding/song_loader.h"

namespace tactus::audio {
namespace {

Level levelBetween(const SongLoader& loader, Frame from, Frame to, Frame bucketSize) {
    Peaks peaks;
    Frame frameCount = 0;
    while (from < to) {
        const Frame offset = from % blockFrames;
        const Frame count = std::min(to - from, blockFrames - offset);
        if (const SongBlock* block = loader.blockAt(from)) {
            peaks += block->pyramid.peaks(offset, offset + count, bucketSize);
            frameCount += std::min(count, loader.length() - from);
        }
        from += count;
    }
    return peaks.level(frameCount);
}

} // namespace

std::shared_ptr<Song> Song::open(std::filesystem::path path, std::function<void()> onProgress) {
    return std::make_shared<Song>(std::move(path), std::move(onProgress));
}

Song::Song(std::filesystem::path path, std::function<void()> onProgress)
    : m_path(std::move(path)), m_loader(std::make_unique<SongLoader>(m_path, std::move(onProgress))) {}

Song::~Song() = default;

Song::State Song::state() const {
    return m_loader->state();
}

std::string Song::error() const {
    return m_loader->error();
}

Frame Song::length() const {
    return m_loader->length();
}

double Song::progress() const {
    return m_loader->progress();
}

void Song::prioritise(Frame frame) const {
    m_loader->prioritise(frame);
}

void Song::read(Frame from, std::span<StereoFrame> out) const noexcept {
    while (!out.empty()) {
        const Frame offset = from % blockFrames;
        const Frame count = std::min<Frame>(std::ssize(out), from < 0 ? -from : blockFrames - offset);
        if (const SongBlock* block = m_loader->blockAt(from)) {
            std::ranges::transform(std::span(block->frames).subspan(offset, count), out.begin(),
                                   [](PcmFrame frame) {
                                       return StereoFrame{fromPcm(frame.left), fromPcm(frame.right)};
                                   });
        } else {
            std::ranges::fill(out.first(count), StereoFrame{});
        }
        from += count;
        out = out.subspan(count);
    }
}

void Song::levels(double fromFrame, double framesPerColumn, std::span<Level> out) const {
    const Frame bucketSize = LevelPyramid::bucketSizeFor(framesPerColumn);
    const auto end = static_cast<double>(length());
    // Neighbours share an edge, so every sample shows in some column.
    const auto edgeNear = [&](double frame) {
        if (frame >= end) return (static_cast<Frame>(end) + bucketSize - 1) / bucketSize * bucketSize;
        return (static_cast<Frame>(std::max(frame, 0.0)) + bucketSize / 2) / bucketSize * bucketSize;
    };
    for (std::size_t column = 0; column < out.size(); ++column) {
        const double left = fromFrame + static_cast<double>(column) * framesPerColumn;
        const double right = fromFrame + static_cast<double>(column + 1) * framesPerColumn;
        out[column] = {};
        if (!(right > 0 && left < end)) continue;
        const Frame from = edgeNear(left);
        out[column] = levelBetween(*m_loader, from, std::max(edgeNear(right), from + bucketSize), bucketSize);
    }
}

} // namespace tactus::audio
