#include "editor-core/arrows/courses/mine/layout.h"

#include "editor-core/arrows/courses/mine/ways.h"

#include <set>

namespace tactus::arrows::courses::mine {
namespace {

/// Of plain soil under the surface, and under the deepest goal.
constexpr int topsoilRows = 2;
constexpr int leastDeepRows = 10;
/// More than anyone digs.
constexpr double rowsPerSecond = 4.5;

class Geology {
public:
    Geology(const Spec& spec, Draws& draws)
        : m_draws(draws), m_difficulty(spec.difficulty), m_ticks(spec.deadline() - rules().leadTicks),
          m_rows(int(m_ticks * tickLength * rowsPerSecond)),
          m_tiles(mineWidth, groundRow + m_rows + leastDeepRows, soil, granite),
          m_bounds{{0, groundRow + topsoilRows}, {mineWidth - 1, m_tiles.height() - 1}} {}

    Layout lay() {
        m_tiles.fill({{0, 0}, {mineWidth - 1, groundRow - 1}}, hollow);
        m_tiles.fill(yard, granite);
        layStone();
        layGranite();
        const std::vector<std::vector<Cell>> caverns = carveCaverns();
        // Measured on this very ground, so that no seed leaves less time for gems than another.
        const int goalRow = std::clamp(deepestRowWithin(m_tiles, int(m_ticks * number("haste"))),
                                       groundRow + 1, groundRow + m_rows);
        m_tiles.fill({{0, goalRow}, m_bounds.last}, soil);
        for (const std::vector<Cell>& cavern : caverns) stock(cavern);
        layVeins();
        return {m_tiles, goalRow};
    }

private:
    double number(const std::string& key) const { return m_numbers.at(key, m_difficulty); }

    void layStone() {
        const Growth growth{m_numbers["stone.chance"], m_numbers["stone.shrink"]};
        const double spacing = 1 / number("stone.patches");
        for (int i = 0; i * spacing < m_rows; ++i) {
            const Cell middle{m_draws.below(mineWidth),
                              m_bounds.first.y + int((i + m_draws.unit()) * spacing)};
            for (const Cell cell : grownAround(middle, growth, m_bounds, m_draws)) m_tiles.set(cell, stone);
        }
    }

    /// Slabs are level and lie rows apart, so none can shut the player in. The first is under the start.
    void layGranite() {
        const int spacing = int(number("granite.spacing"));
        const int width = int(number("granite.width"));
        int left = startCell.x - m_draws.below(width);
        for (int row = m_bounds.first.y + 2; row < groundRow + m_rows; row += spacing) {
            m_tiles.fill({{left, row}, {left + width - 1, row}}, granite);
            left = m_draws.below(mineWidth - width + 3) - 1;
        }
    }

    std::vector<std::vector<Cell>> carveCaverns() {
        // Each lies well to the side of the last, so that few run together.
        constexpr int apart = 6;
        constexpr int places = mineWidth - 2;
        const Growth growth{number("caverns.chance"), m_numbers["caverns.shrink"]};
        const int spacing = int(m_numbers["caverns.spacing"]);
        std::vector<std::vector<Cell>> caverns;
        int place = startCell.x - 1;
        for (int row = m_bounds.first.y + 1; row < groundRow + m_rows; row += spacing) {
            place = (place + apart + m_draws.below(places - 2 * apart + 1)) % places;
            caverns.push_back(
                grownAround({place + 1, row + m_draws.below(spacing - 1)}, growth, m_bounds, m_draws));
            for (const Cell cell : caverns.back()) m_tiles.set(cell, hollow);
        }
        return caverns;
    }

    /// A diamond on its floor, and rubies wherever a pick can reach from inside.
    void stock(const std::vector<Cell>& cavern) {
        std::vector<Cell> floor;
        std::vector<Cell> lining;
        for (const auto [x, y] : cavern) {
            if (m_tiles.at({x, y}).isSolid() || !m_tiles.at({x, y + 1}).isSolid()) continue;
            floor.push_back({x, y});
            for (const Cell cell : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y + 1}}) {
                if (m_tiles.at(cell).matter == Matter::Block) lining.push_back(cell);
            }
        }
        scatter(Gem::Diamond, 1, floor);
        scatter(Gem::Ruby, int(number("caverns.rubies")), lining);
    }

    void scatter(Gem gem, int count, std::vector<Cell>& cells) {
        for (; count > 0 && !cells.empty(); --count) {
            const Cell cell = cells[m_draws.below(int(cells.size()))];
            m_tiles.set(cell, withGem(m_tiles.at(cell), gem));
            std::erase(cells, cell);
        }
    }

    void layVeins() {
        const double spacing = 1 / m_numbers["gems.veins"];
        const int longestVein = int(m_numbers["gems.longest_vein"]);
        for (int i = 0; groundRow + i * spacing < m_tiles.height(); ++i) {
            Cell cell{m_draws.below(mineWidth), groundRow + 1 + int(i * spacing)};
            const int way = m_draws.below(2) * 2 - 1;
            for (int left = 1 + m_draws.below(longestVein); left > 0; --left) {
                const Tile tile = m_tiles.at(cell);
                if (tile == soil || tile == stone) m_tiles.set(cell, withGem(tile, Gem::Amber));
                cell = m_draws.below(2) == 0 ? Cell{cell.x + way, cell.y} : Cell{cell.x, cell.y + 1};
            }
        }
    }

    const Numbers& m_numbers = mineNumbers();
    Draws& m_draws;
    int m_difficulty;
    /// In which to dig.
    int m_ticks;
    int m_rows;
    TileMap m_tiles;
    CellRange m_bounds;
};

} // namespace

std::vector<Cell> grownAround(Cell middle, Growth growth, CellRange bounds, Draws& draws) {
    constexpr double leastChance = 0.01;
    std::set<Cell> visited;
    const auto visit = [&](Cell cell) {
        return cell.x >= bounds.first.x && cell.x <= bounds.last.x && cell.y >= bounds.first.y &&
               cell.y <= bounds.last.y && visited.insert(cell).second;
    };
    std::vector<Cell> cells;
    for (int i = 0; i < 9; ++i) {
        if (const Cell cell{middle.x + i % 3 - 1, middle.y + i / 3 - 1}; visit(cell)) cells.push_back(cell);
    }
    // Those from `next` on joined in the last round, and their neighbours are the candidates.
    for (std::size_t next = 0; next < cells.size() && growth.chance >= leastChance;
         growth.chance *= growth.shrink) {
        for (const std::size_t end = cells.size(); next < end; ++next) {
            const auto [x, y] = cells[next];
            for (const Cell cell : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
                if (visit(cell) && draws.unit() < growth.chance) cells.push_back(cell);
            }
        }
    }
    return cells;
}

Layout layMine(const Spec& spec, Draws& draws) {
    return Geology(spec, draws).lay();
}

} // namespace tactus::arrows::courses::mine
