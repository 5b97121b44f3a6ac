#pragma once

#include "editor-core/arrows/courses/mine/ground.h"
#include "editor-core/arrows/courses/world.h"

namespace tactus::arrows::courses::mine {

struct Growth {
    /// That a neighbour joins in the first round.
    double chance = 0;
    /// The share of the chance that a round leaves.
    double shrink = 0;
};

/// The 3×3 around a cell, and what joins it inside `bounds`. Each side neighbour has one chance.
std::vector<Cell> grownAround(Cell middle, Growth growth, CellRange bounds, Draws& draws);

struct Layout {
    TileMap tiles;
    /// The row to reach. No cavern lies there or under it.
    int goalRow = 0;
};

Layout layMine(const Spec& spec, Draws& draws);

} // namespace tactus::arrows::courses::mine
