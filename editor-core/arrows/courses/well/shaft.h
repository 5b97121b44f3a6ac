#pragma once

#include "editor-core/arrows/courses/well/rules.h"
#include "editor-core/arrows/courses/world.h"

// The well as it is before the player comes.
namespace tactus::arrows::courses::well {

constexpr int shaftWidth = 11;
/// The caves lie in so many columns on each side.
constexpr int shaftLeft = 8;
constexpr int shaftRight = shaftLeft + shaftWidth;
constexpr double shaftMiddle = shaftLeft + shaftWidth / 2.0;
/// The straight rows above a cave's floor.
constexpr int caveApproach = 6;

/// The `detail` of air that holds something. The table's weapons count up from `FirstWeapon`.
enum Ware : std::uint8_t { NoWare, GemWare, HeartWare, BatteryWare, FirstWeapon };

/// In gems.
int priceOf(int ware);

struct Spawn {
    Cell cell;
    Species species = Species::Drifter;
    int facing = 1;
    bool hasShield = false;
    bool hasBlade = false;
};

struct Cave {
    enum class Stock : std::uint8_t { Weapon, Gems, Shop };

    Stock stock = Stock::Gems;
    /// -1 or 1.
    int side = 1;
    CellRange room;

    int floor() const { return room.last.y + 1; }
};

/// One of the table's sections, as it was laid.
struct Piece {
    int section = 0;
    bool isMirrored = false;
    int top = 0;
};

struct Shaft {
    TileMap tiles;
    /// Depths count from this cell's floor.
    Cell start;
    int goal = 1;
    // From the top down.
    std::vector<Piece> pieces;
    std::vector<Spawn> spawns;
    std::vector<Cave> caves;
};

/// How likely a section is once so many others have followed it, up to 1.
double weightAfter(int others);

/// Later attempts have fewer enemies.
Shaft digShaft(const Spec& spec, Draws& draws, int attempt);

} // namespace tactus::arrows::courses::well
