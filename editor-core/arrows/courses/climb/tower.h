#pragma once

#include "editor-core/arrows/courses/numbers.h"
#include "editor-core/arrows/courses/world.h"

// The stage of the climb: rooms from a table, stacked so that each one's way out is the next one's way in.
namespace tactus::arrows::courses::climb {

const Numbers& climbNumbers();

/// In their order from the ground.
enum class Part : std::uint8_t { Line, Open, Safe, Harder, Finish, Summit };

/// The `detail` of air. All but gems show the way, to a person and to autoplay.
enum class Mark : std::uint8_t { None, Gem, JumpRight, JumpLeft, Dive };

inline Mark markOf(Tile tile) {
    return Mark(tile.detail);
}

/// A room as the table draws it.
struct Design {
    std::string name;
    Part part = Part::Line;
    /// The least difficulty at which it is used.
    int from = 1;
    /// What autoplay takes to get through it, on average.
    double seconds = 0;
    std::vector<std::string> rows;
};

std::span<const Design> designs();

struct Room {
    const Design* design = nullptr;
    /// With its walls. Its floor is also the ceiling of the room before.
    CellRange cells;
    /// Its camera node, which the middle of the view keeps inside.
    Box node;

    /// The height of the line across its way in at which the camera changes nodes.
    double trigger() const { return cells.last.y + 0.5; }
};

struct Tower {
    /// From the ground up.
    std::vector<Room> rooms;
    TileMap tiles;
    Cell start;
    int facing = 1;
};

/// As many rooms as leave the difficulty's share of the time to spare.
std::vector<const Design*> planTower(const Spec& spec, Draws& draws);

Tower buildTower(std::span<const Design* const> plan, int difficulty, Draws& draws);

} // namespace tactus::arrows::courses::climb
