#pragma once

#include "widgets/catch/fruit_sprites.h"

// The art of the game's view. Sizes are in device pixels, and each picture is drawn once.
namespace tactus::osu {

/// Fruit take four shapes in turn, and bananas as many angles.
QImage gameSprite(FallingLook look, std::uint32_t variant, int fruitSize);

struct CatcherLook {
    enum class Mood : std::uint8_t { Calm, Eager, Sad };

    bool facesLeft = false;
    /// 0 to stand, and 1 or 2 for the steps of a run.
    int step = 0;
    Mood mood = Mood::Calm;
    /// If not 0, only its shape is drawn, in this colour.
    QRgb silhouette = 0;
};

/// The plate's top is the image's top. `width` is the plate's, and `height` that of the whole figure.
QImage catcherSprite(CatcherLook look, int width, int height);
/// For a skin that has a catcher. The plate lies `Skin::catcherHeadroom` under the image's top, and a
/// silhouette only tints it.
QImage skinCatcherSprite(CatcherLook look, int width);

/// A round light that fades outwards.
QImage glowSprite(QRgb tint, int size);
/// A light that rises from the middle of its bottom edge.
QImage beamSprite(QRgb tint, QSize size);
QImage sparkSprite(QRgb tint, int size);
QImage missSprite(int size);

} // namespace tactus::osu
