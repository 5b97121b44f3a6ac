#pragma once

#include "widgets/arrows/lanes.h"
#include "widgets/look/canvas.h"

namespace tactus::arrows {

struct DetailLabel {
    LineId arrow;
    /// Empty for a direction that has room only for its glyph.
    std::string text;
    QImage image;
    QRect rect;
};

/// The details overlay: each arrow's direction above its marker, with as much of its type, beat, speed
/// and gap to the next as there is room for. No two labels overlap.
std::vector<DetailLabel> layOutDetails(const Canvas& canvas, const Viewport& viewport, const Level& level);

} // namespace tactus::arrows
