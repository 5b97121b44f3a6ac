#pragma once

#include "widgets/look/canvas.h"
#include "widgets/timeline/viewport.h"

#include <map>

namespace tactus {

/// A band of the timeline, painted from pictures that are kept while they are in view.
class Tiles {
public:
    /// Fills a tile as if time ran to the right. Its first column is the song's pixel `first`.
    using Render = std::function<void(QImage& tile, std::int64_t first)>;

    void paint(Canvas& canvas, const Viewport& viewport, Band band, const Render& render);
    void forget() { m_tiles.clear(); }

private:
    std::tuple<double, int, Qt::Orientation> m_shape;
    std::map<std::int64_t, QImage> m_tiles;
};

} // namespace tactus
