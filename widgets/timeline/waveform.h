#pragma once

#include "audio/song.h"
#include "widgets/look/canvas.h"
#include "widgets/timeline/viewport.h"

#include <map>

namespace tactus {

/// Paints the song into the viewport's waveform band, from tiles that are kept while they are in view.
class Waveform {
public:
    void paint(Canvas& canvas, const Viewport& viewport, const audio::Song* song);
    /// For when the song's samples have changed.
    void forget() { m_tiles.clear(); }

private:
    struct Shape {
        double pixelsPerSecond = 0;
        int thickness = 0;
        Qt::Orientation orientation = Qt::Horizontal;
        float gain = 1;
        bool operator==(const Shape&) const = default;
    };

    QImage renderTile(const audio::Song& song, std::int64_t index) const;

    Shape m_shape;
    std::map<std::int64_t, QImage> m_tiles;
};

} // namespace tactus
