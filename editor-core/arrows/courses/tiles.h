#pragma once

#include "editor-core/arrows/game/point.h"

#include <memory>
#include <vector>

/// The four challenges of Tactus's own. Lengths are in tiles, and y points down: the tile (x, y)
/// reaches from there to (x + 1, y + 1).
namespace tactus::arrows::courses {

struct Box {
    Point centre;
    Point half;

    double left() const { return centre.x - half.x; }
    double right() const { return centre.x + half.x; }
    double top() const { return centre.y - half.y; }
    double bottom() const { return centre.y + half.y; }
    /// Boxes that only touch do not.
    bool overlaps(const Box& other) const {
        return std::abs(centre.x - other.centre.x) < half.x + other.half.x &&
               std::abs(centre.y - other.centre.y) < half.y + other.half.y;
    }
    Point nearestTo(Point point) const;
};

/// A block is as solid as rock, but a game may break it.
enum class Matter : std::uint8_t { Air, Spikes, Rock, Block };

struct Tile {
    Matter matter = Matter::Air;
    /// The game's own, such as the gem that it holds.
    std::uint8_t detail = 0;

    bool operator==(const Tile&) const = default;
    bool isSolid() const { return matter >= Matter::Rock; }
};

struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
    Point centre() const { return {x + 0.5, y + 0.5}; }
};

inline Cell cellAt(Point place) {
    return {int(std::floor(place.x)), int(std::floor(place.y))};
}

/// Both corners included.
struct CellRange {
    Cell first;
    Cell last;
};

/// Those that it overlaps, and not those that it only touches.
CellRange cellsOf(const Box& box);

/// Copies share their tiles until one is changed, so a search can copy worlds freely.
class TileMap {
public:
    TileMap() = default;
    TileMap(int width, int height, Tile inside, Tile outside);

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < m_width && cell.y >= 0 && cell.y < m_height;
    }
    Tile at(Cell cell) const { return contains(cell) ? m_tiles[cell.y * m_width + cell.x] : m_outside; }
    bool hasSolid(CellRange cells) const;
    /// Spikes stand on their tile's floor, and harm a little less than they show.
    bool hasSpikes(const Box& box) const;

    /// What lies outside never changes.
    void set(Cell cell, Tile tile);
    void fill(CellRange cells, Tile tile);

private:
    int m_width = 0;
    int m_height = 0;
    Tile m_outside;
    std::shared_ptr<Tile[]> m_tiles; // NOLINT(*-avoid-c-arrays): one hop less than a shared vector.
};

} // namespace tactus::arrows::courses
