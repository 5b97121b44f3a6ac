#pragma once

#include "editor-core/arrows/courses/well/rules.h"

#include <QImage>

// The well's sprites. They are in three paints, which a palette replaces at the end of a frame.
namespace tactus::arrows::courses::well {

constexpr QRgb darkPaint = 0xff000000;
constexpr QRgb palePaint = 0xffffffff;
constexpr QRgb redPaint = 0xffff0000;

/// Facing right. Frames 0 and 1 alternate, and `flashFrame` is for a hit.
const QImage& enemyArt(Species species, int frame);
constexpr int flashFrame = 2;

/// `open` has a bit for each side with no rock: up, right, down and left.
const QImage& rockArt(int open, int variant);
const QImage& blockArt();
const QImage& wareArt(int ware);
const QImage& bladeArt(int frame);
const QImage& keeperArt();
const QImage& farWallArt();

/// In small capitals, on a dark plate.
QImage lettering(std::string_view text, QRgb paint);

} // namespace tactus::arrows::courses::well
