#pragma once

#include "editor-core/arrows/courses/mine/ground.h"
#include "widgets/arrows/courses/screen.h"

// The mine's pictures, each drawn once.
namespace tactus::arrows::courses::mine {

constexpr QRgb timberColour = 0xffb07a44;
constexpr QRgb darkTimberColour = 0xff5c3a24;
constexpr QRgb inkColour = 0xff1a1020;

/// The strata of soil come first, from the top. The deep is what lies under the goal.
enum class Look : std::uint8_t { Loam, Clay, Marl, Shale, Deep, Stone, Granite, Wall };

/// `openSides` has a bit for each of up, right, down and left on which the tile has an edge.
const QImage& groundArt(Look look, unsigned openSides, int variant);
/// The back of a dug tile.
const QImage& tunnelArt(Look look, bool hasProp);
/// What is seen behind the caverns.
const QImage& grottoArt();
/// Mushrooms and crystals for a floor, or stalactites for a roof.
const QImage& growthArt(bool isHanging, int variant);
/// From 0 to 1, for how far the digging has come.
const QImage& crackArt(double share);

QRgb colourOf(Gem gem);
const QImage& artOf(Gem gem);

/// Digits and "+", outlined.
void paintDigits(Screen& screen, std::string_view digits, QPoint centre, QRgb tint);

} // namespace tactus::arrows::courses::mine
