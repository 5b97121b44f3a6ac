#include "editor-core/arrows/courses/tiles.h"

#include <algorithm>

namespace tactus::arrows::courses {

Point Box::nearestTo(Point point) const {
    return {std::clamp(point.x, left(), right()), std::clamp(point.y, top(), bottom())};
}

CellRange cellsOf(const Box& box) {
    // A box that was stopped at a wall may lie inside it by a rounding error.
    constexpr double skin = 1e-7;
    return {cellAt({box.left() + skin, box.top() + skin}), cellAt({box.right() - skin, box.bottom() - skin})};
}

TileMap::TileMap(int width, int height, Tile inside, Tile outside)
    : m_width(width), m_height(height), m_outside(outside), m_tiles(new Tile[std::size_t(width) * height]) {
    std::fill_n(m_tiles.get(), width * height, inside);
}

bool TileMap::hasSolid(CellRange cells) const {
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) {
            if (at({x, y}).isSolid()) return true;
        }
    }
    return false;
}

bool TileMap::hasSpikes(const Box& box) const {
    const CellRange cells = cellsOf(box);
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) {
            if (at({x, y}).matter == Matter::Spikes && box.overlaps({{x + 0.5, y + 0.75}, {0.3, 0.25}}))
                return true;
        }
    }
    return false;
}

void TileMap::set(Cell cell, Tile tile) {
    if (!contains(cell) || at(cell) == tile) return;
    if (m_tiles.use_count() > 1) {
        TileMap own(m_width, m_height, {}, m_outside);
        std::copy_n(m_tiles.get(), m_width * m_height, own.m_tiles.get());
        *this = std::move(own);
    }
    m_tiles[cell.y * m_width + cell.x] = tile;
}

void TileMap::fill(CellRange cells, Tile tile) {
    for (int y = cells.first.y; y <= cells.last.y; ++y) {
        for (int x = cells.first.x; x <= cells.last.x; ++x) set({x, y}, tile);
    }
}

} // namespace tactus::arrows::courses
