#include "widgets/timeline/spectrogram.h"

#include "widgets/look/theme.h"

#include <QImage>

namespace tactus {
namespace {

using audio::SpectrumBlock;

/// It brightens all the way, so it reads without its hues.
constexpr std::array<QRgb, 256> loudnessColours = [] {
    constexpr std::array<QRgb, 6> stops{colour::waveformBack, 0xff1c1640, 0xff46237a,
                                        0xff9a3584,           0xffe8705a, 0xffffe9a8};
    std::array<QRgb, 256> colours{};
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const std::size_t scaled = i * (stops.size() - 1);
        colours[i] = blended(stops[scaled / 256], stops[scaled / 256 + 1], double(scaled % 256) / 256);
    }
    return colours;
}();

} // namespace

void Spectrogram::prepare(const std::shared_ptr<const audio::Song>& song, TimeSpan span) {
    if (m_song.lock() != song) m_blocks.clear();
    m_song = song;
    if (m_job.isRunning() || song->state() != audio::Song::State::Ready) return;
    m_blocks.resize(song->length() / SpectrumBlock::length + 1);

    const auto blockAt = [&](Seconds time) {
        return std::clamp<std::int64_t>(audio::frameAt(time.value) / SpectrumBlock::length, 0,
                                        std::ssize(m_blocks) - 1);
    };
    constexpr std::size_t blocksAtOnce = 4;
    std::vector<std::int64_t> missing;
    // Playback finds what it scrolls to ready.
    const std::int64_t last = blockAt(span.end + Seconds{6});
    for (std::int64_t block = blockAt(span.start); block <= last && missing.size() < blocksAtOnce; ++block) {
        if (!m_blocks[block]) missing.push_back(block);
    }
    if (missing.empty()) return;
    m_job.start(
        [song, missing] {
            std::map<std::int64_t, SpectrumBlock> made;
            for (const std::int64_t block : missing) made.try_emplace(block, *song, block);
            return made;
        },
        [this, song = m_song](std::map<std::int64_t, SpectrumBlock> made) {
            if (song.lock() == m_song.lock() && !m_blocks.empty()) {
                for (auto& [index, block] : std::exchange(made, {})) m_blocks[index] = std::move(block);
            }
            m_onProgress();
        });
}

const SpectrumBlock::Column* Spectrogram::columnAt(double frame, double width) const {
    const auto block = std::size_t(std::max(frame, 0.0) / SpectrumBlock::length);
    if (frame < 0 || block >= m_blocks.size() || !m_blocks[block]) return nullptr;
    return &m_blocks[block]->columnAt(audio::Frame(frame) % SpectrumBlock::length, width);
}

void Spectrogram::draw(QImage& image, double firstFrame, double framesPerPixel) const {
    const int length = image.width();
    const int thickness = image.height();
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int along = 0; along < length; ++along) {
        const auto* const column = columnAt(firstFrame + along * framesPerPixel, framesPerPixel);
        if (column == nullptr) continue;
        for (int across = 0; across < thickness; ++across) {
            const int band = (thickness - 1 - across) * SpectrumBlock::bandCount / thickness;
            pixels[across * length + along] = loudnessColours[(*column)[band]];
        }
    }
}

} // namespace tactus
