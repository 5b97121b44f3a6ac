#pragma once

#include "editor-core/arrows/courses/numbers.h"
#include "editor-core/arrows/courses/tiles.h"

#include <array>

// What a mine is made of.
namespace tactus::arrows::courses::mine {

constexpr int mineWidth = 19;
/// The first under the sky.
constexpr int groundRow = 6;
constexpr Cell startCell{mineWidth / 2, groundRow - 1};
/// Paved, so that the haul has somewhere to land.
constexpr CellRange yard{{startCell.x + 2, groundRow}, {startCell.x + 7, groundRow}};

/// From the least to the best.
enum class Gem : std::uint8_t { None, Amber, Ruby, Diamond };

// The two lowest bits of a tile's detail are its gem.
constexpr Tile soil{Matter::Block, 0};
constexpr Tile stone{Matter::Block, 4};
constexpr Tile granite{Matter::Rock, 0};
constexpr Tile hollow{Matter::Air, 0};
/// What the player has dug.
constexpr Tile tunnel{Matter::Air, 4};

constexpr Gem gemIn(Tile tile) {
    return Gem(tile.detail & 3);
}

constexpr Tile withGem(Tile tile, Gem gem) {
    return {tile.matter, std::uint8_t((tile.detail & ~3) | int(gem))};
}

constexpr Tile bare(Tile tile) {
    return withGem(tile, Gem::None);
}

const Numbers& mineNumbers();

/// The table's numbers that a step needs.
struct Rules {
    double speed = 0;
    int safeFall = 0;
    int leadTicks = 0;
    int soilTicks = 0;
    int stoneTicks = 0;
    int creakTicks = 0;
    std::array<int, 4> worths{};

    int worthOf(Gem gem) const { return worths[std::size_t(gem)]; }
    /// Of soil or stone.
    int ticksToDig(Tile tile) const { return bare(tile) == stone ? stoneTicks : soilTicks; }
};

const Rules& rules();

/// Where something in that cell comes to rest.
Cell landingFrom(const TileMap& tiles, Cell cell);

/// For a player who stands in `row`, and digs or steps into the cell.
bool isLongFall(const TileMap& tiles, int row, Cell cell);

} // namespace tactus::arrows::courses::mine
