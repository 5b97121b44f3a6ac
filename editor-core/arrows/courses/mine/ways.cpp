#include "editor-core/arrows/courses/mine/ways.h"

#include "editor-core/arrows/courses/mover.h"

#include <algorithm>
#include <limits>

namespace tactus::arrows::courses::mine {
namespace {

/// The cheapest way to each cell. A way never climbs or turns back within a row, so it meets no tile
/// twice, and one pass down the rows finds it.
class Survey {
public:
    /// It goes on from no cell in `lastRow` or under it.
    Survey(const TileMap& tiles, Cell from, int lastRow, double patience)
        : m_tiles(tiles), m_firstRow(from.y), m_patience(patience),
          m_stands(std::size_t(std::max(0, lastRow - from.y) + 1 + m_rules.safeFall) * perRow) {
        m_stands[indexOf(from, 0)].cost = 0;
        for (int y = from.y; y < lastRow; ++y) {
            for (int x = 0; x < mineWidth; ++x) {
                leave({x, y}, 0);
                leave({x, y}, 1);
            }
            for (int x = mineWidth - 1; x >= 0; --x) leave({x, y}, -1);
        }
    }

    Way wayTo(int row) const {
        const auto best = std::ranges::min_element(m_stands.begin() + std::max(0, row - m_firstRow) * perRow,
                                                   m_stands.end(), {}, &Stand::cost);
        Way way{.ticks = best->ticks};
        for (int i = int(best - m_stands.begin()); m_stands[i].before >= 0; i = m_stands[i].before)
            way.stands.push_back(cellOf(i));
        std::ranges::reverse(way.stands);
        return way;
    }

    int deepestRowWithin(int ticks) const {
        int i = int(m_stands.size()) - 1;
        while (i > 0 && (m_stands[i].cost == unreached || m_stands[i].ticks > ticks)) --i;
        return cellOf(i).y;
    }

private:
    static constexpr double unreached = std::numeric_limits<double>::infinity();
    /// A cell is come to from the right, from above or from the left.
    static constexpr int perRow = 3 * mineWidth;

    struct Stand {
        double cost = unreached;
        int ticks = 0;
        int before = -1;
    };

    int indexOf(Cell cell, int going) const {
        return (cell.y - m_firstRow) * perRow + cell.x * 3 + going + 1;
    }
    Cell cellOf(int index) const { return {index % perRow / 3, m_firstRow + index / perRow}; }

    void leave(Cell cell, int going) {
        const int index = indexOf(cell, going);
        if (m_stands[index].cost == unreached) return;
        tryMove(index, cell, 0);
        if (going <= 0) tryMove(index, cell, -1);
        if (going >= 0) tryMove(index, cell, 1);
    }

    /// To that side, or down for 0.
    void tryMove(int index, Cell from, int side) {
        const Cell into{from.x + side, from.y + int(side == 0)};
        const Tile tile = m_tiles.at(into);
        if (tile.matter == Matter::Rock) return;
        const Cell stand = landingFrom(m_tiles, into);
        const int drop = stand.y - from.y;
        if (drop > m_rules.safeFall) return;

        const double moving = std::abs(side) / m_rules.speed + std::sqrt(2 * drop / m_gravity);
        const int ticks = int(moving * ticksPerSecond) + 1 +
                          (tile.isSolid() ? m_rules.ticksToDig(tile) + std::abs(side) : 0);
        const int gems =
            m_rules.worthOf(gemIn(tile)) + (stand == into ? 0 : m_rules.worthOf(gemIn(m_tiles.at(stand))));
        const Stand next{m_stands[index].cost + ticks - gems * m_patience, m_stands[index].ticks + ticks,
                         index};
        Stand& known = m_stands[indexOf(stand, drop == 0 ? side : 0)];
        if (next.cost < known.cost) known = next;
    }

    const Rules& m_rules = rules();
    double m_gravity = usualGait().gravity;
    const TileMap& m_tiles;
    int m_firstRow;
    double m_patience;
    std::vector<Stand> m_stands;
};

} // namespace

Way bestWay(const TileMap& tiles, Cell from, int row, double patience) {
    return Survey(tiles, from, row, patience).wayTo(row);
}

Way richestWay(const TileMap& tiles, int row, int ticks) {
    constexpr int halvings = 6;
    double fits = 0;
    double tooMuch = 1.5 * ticksPerSecond;
    Way way = bestWay(tiles, startCell, row, fits);
    for (int i = 0; i < halvings; ++i) {
        const double patience = (fits + tooMuch) / 2;
        Way tried = bestWay(tiles, startCell, row, patience);
        if (tried.ticks > ticks) {
            tooMuch = patience;
            continue;
        }
        fits = patience;
        way = std::move(tried);
    }
    return way;
}

int deepestRowWithin(const TileMap& tiles, int ticks) {
    return Survey(tiles, startCell, tiles.height() - 1, 0).deepestRowWithin(ticks);
}

} // namespace tactus::arrows::courses::mine
