#pragma once

#include "editor-core/catch/falling.h"
#include "widgets/look/canvas.h"
#include "widgets/look/skin.h"

// How the things that fall look.
namespace tactus::osu {

constexpr QRgb hyperColour = 0xffff2a2a;
constexpr QRgb bananaColour = 0xfffff000;
constexpr QRgb kiaiColour = 0xffff9a3c;

QRgb colourOf(Movement movement);
QRgb comboColour(const Map& map, Combo combo);

/// Its width, where a fruit's is `fruitSize`.
int sizeOf(FallingType type, int fruitSize);

struct FallingLook {
    FallingType type = FallingType::Fruit;
    QRgb tint = colour::text;
    /// Marked by spikes as well as by red.
    bool isHyper = false;
    bool isSelected = false;
    /// Its owner's place in the map, from which a skin's fruit take their shapes in turn.
    std::uint32_t ownerIndex = 0;
};

/// Spikes around a circle of radius 1, out to `reach`.
void drawHyperMark(QPainter& painter, double reach);

/// Which of the skin's pictures it has.
Skin::Shape shapeInSkin(FallingLook look);
/// In units of a fruit's radius.
void drawSkinned(QPainter& painter, const Skin::Picture& picture, QRgb tint = 0xffffffff);

QImage fallingSprite(FallingLook look, int fruitSize);

} // namespace tactus::osu
