#pragma once

#include "widgets/arrows/courses/screen.h"

// The climb's pictures, each made once.
namespace tactus::arrows::courses::climb {

struct Art {
    /// Of the sides that face the air.
    enum Side : std::uint8_t { Top = 1, Right = 2, Bottom = 4, Left = 8 };

    /// For each sum of sides, twice over with another grain.
    std::array<QImage, 32> stones;
    QImage crate;
    /// A bay of a room's far wall, with a window.
    QImage wall;
    /// Outside the tower, over and under its stone.
    QImage roof;
    std::array<QImage, 3> brackets;
    QImage lantern;
    QImage glow;
    QImage bell;
    QImage gem;
    QImage chevron;
    QImage clouds;
    /// The far one first.
    std::array<QImage, 2> ridges;
};

const Art& art();

} // namespace tactus::arrows::courses::climb
