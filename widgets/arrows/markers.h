#pragma once

#include "editor-core/arrows/event.h"
#include "widgets/look/canvas.h"

// How arrows look. The side gives the colour and the glyph, and the type gives the shape.
namespace tactus::arrows {

constexpr QRgb patternColour = 0xff3fc9b8;
constexpr QRgb challengeColour = 0xffff8a4c;

QRgb colourOf(Direction direction);

struct MarkerLook {
    Direction direction = Direction::Up;
    ArrowType type = ArrowType::Normal;
    bool isSelected = false;
    /// An outline only: nothing is caught here.
    bool isHollow = false;
    /// The glyph shows the way that it flies, not the side to face.
    bool pointsInward = false;
};

/// The image is a little larger than `size`, to hold the ring of a selection.
QImage markerSprite(MarkerLook look, int size);

/// An arrow that is not written in the level, but that a pattern block may bring.
QImage ghostSprite(Direction direction, bool isSelected, int size);

/// The glyph alone.
QImage directionSprite(Direction direction, int size);

} // namespace tactus::arrows
