#include "editor-core/arrows/courses/climb/tower.h"

#include <sstream>

namespace tactus::arrows::courses::climb {
namespace {

constexpr int towerColumns = 64;
constexpr int hatchWidth = 3;
/// From the middle of the view, what it surely shows of a room.
constexpr Point surelySeen{11, 5};

Design designAt(const Numbers& table, int index) {
    constexpr std::array<std::string_view, 6> partNames{"line", "open", "safe", "harder", "finish", "summit"};
    const std::string row = fmt::format("rooms[{}].", index);
    Design design{table.text(row + "name"),
                  Part(std::ranges::find(partNames, table.text(row + "part")) - partNames.begin()),
                  int(table[row + "from"]), table[row + "seconds"]};
    std::istringstream map(table.text(row + "map"));
    for (std::string line; map >> line;) design.rows.push_back(line);
    return design;
}

class TowerPlanner {
public:
    TowerPlanner(const Spec& spec, Draws& draws)
        : m_draws(draws), m_left(spec.deadline() * tickLength * climbNumbers().at("pace", spec.difficulty)) {
        for (const Design& design : designs()) {
            if (design.from <= spec.difficulty) m_choices[design.part].push_back(&design);
        }
    }

    std::vector<const Design*> plan() {
        using enum Part;
        add(quickest(Line));
        add(quickest(Summit));
        // A short course goes without the last of these.
        for (const Part part : {Finish, Open, Harder, Safe}) {
            if (const Design* design = quickest(part); design->seconds <= m_left) add(design);
        }
        constexpr std::array further{Open, Harder, Open, Harder, Finish, Open, Harder, Safe, Open, Harder};
        // So much is kept back for the first rooms, or they would be the quickest in every course.
        constexpr double keptBack = 2;
        for (std::size_t i = 0;; ++i) {
            const Design* design = anyOf(further[i % further.size()]);
            if (design->seconds + keptBack > m_left) break;
            add(design);
        }
        std::ranges::stable_sort(m_plan, {}, &Design::part);
        for (std::size_t i = 0; i < 12 * m_plan.size(); ++i) tryAnother(m_draws.below(int(m_plan.size())));
        return std::move(m_plan);
    }

private:
    const Design* quickest(Part part) { return std::ranges::min(m_choices[part], {}, &Design::seconds); }
    const Design* anyOf(Part part) { return m_choices[part][m_draws.below(int(m_choices[part].size()))]; }

    void add(const Design* design) {
        m_plan.push_back(design);
        m_left -= design->seconds;
    }

    /// Changes a room for one that is not near it already, if the time stays nearly used up.
    void tryAnother(int index) {
        constexpr double mostUnused = 1;
        const Design* other = anyOf(m_plan[index]->part);
        const double left = m_left + m_plan[index]->seconds - other->seconds;
        if (left < 0 || left > std::max(m_left, mostUnused)) return;
        for (int i = std::max(0, index - 2); i <= index + 2 && i < std::ssize(m_plan); ++i) {
            if (m_plan[i] == other) return;
        }
        m_plan[index] = other;
        m_left = left;
    }

    Draws& m_draws;
    /// Seconds that no room has taken.
    double m_left;
    std::map<Part, std::vector<const Design*>> m_choices;
    std::vector<const Design*> m_plan;
};

Tile tileFor(char sign, int way, int difficulty) {
    const auto marked = [](Mark mark) { return Tile{Matter::Air, std::uint8_t(mark)}; };
    switch (sign) {
    case '#': return {Matter::Rock};
    case '=': return {Matter::Block};
    case '^': return {Matter::Spikes};
    case '*': return marked(Mark::Gem);
    case 'v': return marked(Mark::Dive);
    case '>':
    case '<': return marked((sign == '>') == (way > 0) ? Mark::JumpRight : Mark::JumpLeft);
    default: return {sign >= '1' && sign <= '0' + difficulty ? Matter::Spikes : Matter::Air};
    }
}

Box nodeOf(CellRange cells) {
    const Point first = cells.first.centre();
    const Point last = cells.last.centre();
    const Point spare = (last - first) * 0.5 - surelySeen;
    // Above the middle, as the way leads up.
    return {(first + last) * 0.5 - Point{0, 1}, {std::max(spare.x, 1.0), std::max(spare.y + 1, 1.0)}};
}

} // namespace

const Numbers& climbNumbers() {
    static const Numbers numbers("climb");
    return numbers;
}

std::span<const Design> designs() {
    static const std::vector<Design> all = [](const Numbers& table) {
        std::vector<Design> read(table.count("rooms"));
        for (int i = 0; i < std::ssize(read); ++i) read[i] = designAt(table, i);
        return read;
    }(Numbers("climb_rooms"));
    return all;
}

std::vector<const Design*> planTower(const Spec& spec, Draws& draws) {
    return TowerPlanner(spec, draws).plan();
}

Tower buildTower(std::span<const Design* const> plan, int difficulty, Draws& draws) {
    int floor = 0;
    for (const Design* design : plan) floor += int(design->rows.size()) - 1;
    Tower tower{.tiles = TileMap(towerColumns, floor + 1, {}, {})};
    // The middle column of the way in, which lies beside a room's first wall.
    int hatch = towerColumns / 2;
    for (const Design* design : plan) {
        const std::vector<std::string>& rows = design->rows;
        const int width = int(rows.front().size());
        const int top = floor + 1 - int(rows.size());
        // The further out the tower leans, the likelier a room leads back, so it stays on the map.
        const int way = hatch + draws.between(-4, 4) < towerColumns / 2.0 ? 1 : -1;
        const auto columnOf = [&](int x) { return hatch + way * (x - 1 - hatchWidth / 2); };
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < width; ++x) {
                const Cell cell{columnOf(x), top + y};
                tower.tiles.set(cell, tileFor(rows[y][x], way, difficulty));
                if (rows[y][x] != 'S') continue;
                tower.start = cell;
                tower.facing = way;
            }
        }
        const int left = std::min(columnOf(0), columnOf(width - 1));
        const CellRange cells{{left, top}, {left + width - 1, floor}};
        tower.rooms.push_back({design, cells, nodeOf(cells)});
        hatch = columnOf(int(rows.front().find('.')) + hatchWidth / 2);
        floor = top;
    }
    return tower;
}

} // namespace tactus::arrows::courses::climb
