#pragma once

#include "editor-core/arrows/courses/mine/ground.h"

// Ways down a mine with no long fall, reckoned from cell to cell.
namespace tactus::arrows::courses::mine {

struct Way {
    /// Each cell that is stood in after the first. Empty if there is no way.
    std::vector<Cell> stands;
    /// A little more than it takes.
    int ticks = 0;
};

/// The best way to that row, for a player who would spend `patience` ticks on a gem.
Way bestWay(const TileMap& tiles, Cell from, int row, double patience);

/// The most patient way from the start that takes no longer than `ticks`, or else the fastest.
Way richestWay(const TileMap& tiles, int row, int ticks);

/// From the start.
int deepestRowWithin(const TileMap& tiles, int ticks);

} // namespace tactus::arrows::courses::mine
