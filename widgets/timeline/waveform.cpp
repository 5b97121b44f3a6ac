#include "widgets/timeline/waveform.h"

namespace tactus {
namespace {

constexpr int tileLength = 64;

/// A quiet song fills the band too, once its loudest moment is known.
float gainFor(const audio::Song& song) {
    if (song.state() != audio::Song::State::Ready) return 1;
    audio::Level whole;
    song.levels(0, double(song.length()), {&whole, 1});
    return 1 / std::max({whole.high, -whole.low, 0.1F});
}

} // namespace

QImage Waveform::renderTile(const audio::Song& song, std::int64_t index) const {
    // A pixel shows the sound around its own time, as a grid line is drawn on the nearest pixel.
    const double framesPerPixel = audio::sampleRate / m_shape.pixelsPerSecond;
    std::array<audio::Level, tileLength> levels;
    song.levels((double(index * tileLength) - 0.5) * framesPerPixel, framesPerPixel, levels);

    const int thickness = m_shape.thickness;
    const bool isHorizontal = m_shape.orientation == Qt::Horizontal;
    QImage tile(isHorizontal ? QSize(tileLength, thickness) : QSize(thickness, tileLength),
                QImage::Format_RGB32);
    tile.fill(colour::waveformBack);
    auto* const pixels = reinterpret_cast<QRgb*>(tile.bits());
    const auto acrossOf = [&](float value) {
        return std::clamp(int(float(thickness) * (0.5F - 0.47F * m_shape.gain * value)), 0, thickness - 1);
    };
    for (int along = 0; along < tileLength; ++along) {
        const auto stroke = [&](float high, float low, QRgb shade) {
            for (int across = acrossOf(high); across <= acrossOf(low); ++across)
                pixels[isHorizontal ? across * tileLength + along
                                    : (tileLength - 1 - along) * thickness + across] = shade;
        };
        const audio::Level& level = levels[along];
        const double frame = double(index * tileLength + along) * framesPerPixel;
        if (frame < 0 || frame > double(song.length())) continue;
        stroke(level.high, level.low, colour::waveformPeak);
        stroke(std::min(level.rms, level.high), std::max(-level.rms, level.low), colour::waveformBody);
    }
    return tile;
}

void Waveform::paint(Canvas& canvas, const Viewport& viewport, const audio::Song* song) {
    if (song == nullptr || viewport.waveform.size() <= 0) {
        canvas.fill(viewport.rect(viewport.waveform), colour::waveformBack);
        return;
    }
    const Shape shape{viewport.pixelsPerSecond, viewport.waveform.size(), viewport.orientation,
                      gainFor(*song)};
    if (std::exchange(m_shape, shape) != shape) forget();

    const auto tileAt = [&](int along) {
        return std::int64_t(std::floor(double(viewport.origin + along) / tileLength));
    };
    const std::int64_t first = tileAt(0);
    const std::int64_t last = tileAt(viewport.length());
    std::erase_if(m_tiles, [&](const auto& tile) { return tile.first < first || tile.first > last; });
    for (std::int64_t index = first; index <= last; ++index) {
        QImage& tile = m_tiles[index];
        if (tile.isNull()) tile = renderTile(*song, index);
        const int along = int(index * tileLength - viewport.origin);
        canvas.painter().drawImage(viewport.rect(along, along + tileLength, viewport.waveform).topLeft(),
                                   tile);
    }
}

} // namespace tactus
