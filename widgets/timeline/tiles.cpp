#include "widgets/timeline/tiles.h"

namespace tactus {

void Tiles::paint(Canvas& canvas, const Viewport& viewport, Band band, const Render& render) {
    if (band.size() <= 0) return;
    const std::tuple shape(viewport.pixelsPerSecond, band.size(), viewport.orientation);
    if (std::exchange(m_shape, shape) != shape) forget();

    constexpr int tileLength = 64;
    const auto tileAt = [&](int along) {
        return std::int64_t(std::floor(double(viewport.origin + along) / tileLength));
    };
    const std::int64_t first = tileAt(0);
    const std::int64_t last = tileAt(viewport.length());
    std::erase_if(m_tiles, [&](const auto& tile) { return tile.first < first || tile.first > last; });
    for (std::int64_t index = first; index <= last; ++index) {
        QImage& tile = m_tiles[index];
        if (tile.isNull()) {
            tile = QImage(tileLength, band.size(), QImage::Format_RGB32);
            tile.fill(colour::waveformBack);
            render(tile, index * tileLength);
            if (!viewport.isHorizontal()) tile = tile.transformed(QTransform().rotate(-90));
        }
        const int along = int(index * tileLength - viewport.origin);
        canvas.painter().drawImage(viewport.rect(along, along + tileLength, band).topLeft(), tile);
    }
}

} // namespace tactus
