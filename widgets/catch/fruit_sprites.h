#pragma once

#include "editor-core/catch/falling.h"
#include "widgets/look/canvas.h"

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
};

/// Spikes around a circle of radius 1, out to `reach`.
void drawHyperMark(QPainter& painter, double reach);

QImage fallingSprite(FallingLook look, int fruitSize);

} // namespace tactus::osu
