#include "editor-core/arrows/courses/well/shaft.h"

#include <algorithm>

namespace tactus::arrows::courses::well {
namespace {

constexpr int brinkRow = 10;

/// The rock at each end of a row.
struct Opening {
    int left = 0;
    int right = 0;
};

Opening openingIn(const std::string& row, bool isMirrored) {
    const int left = int(row.find_first_not_of('#'));
    const int right = shaftWidth - 1 - int(row.find_last_not_of('#'));
    return isMirrored ? Opening{right, left} : Opening{left, right};
}

class Sinker {
public:
    Sinker(const Spec& spec, Draws& draws, int attempt)
        : m_spec(spec), m_draws(draws), m_crowd(byDifficulty("enemies.crowd") * std::pow(0.8, attempt)),
          m_shieldChance(byDifficulty("enemies.shield.chance")),
          m_bladeChance(byDifficulty("enemies.blade.chance")) {}

    Shaft dig() {
        const Numbers& numbers = wellNumbers();
        const double seconds = m_spec.deadline() * tickLength;
        m_shaft.goal = std::max(1, int(byDifficulty("pace") * (seconds - numbers["time_to_start"])));
        m_shaft.start = {shaftLeft + 2, brinkRow - 1};
        layStraight(brinkRow);
        m_rows.emplace_back("####...####");
        m_rows.emplace_back("##.......##");
        layStraight(2);
        const auto variation = [&] { return m_draws.below(int(numbers["caves.variation"]) + 1); };
        int nextCave = brinkRow + int(numbers["caves.first"]) + variation();
        for (const double bottom = brinkRow + seconds * numbers["bottom_pace"]; depth() < bottom;) {
            if (depth() >= nextCave) {
                nextCave = depth() + int(numbers["caves.interval"]) + variation();
                layCave();
            }
            laySection(drawPiece());
        }
        layStraight(4);

        m_shaft.tiles = TileMap(shaftRight + shaftLeft, depth(), {Matter::Rock}, {Matter::Rock});
        for (int y = 0; y < depth(); ++y) {
            for (int x = 0; x < shaftWidth; ++x) place({shaftLeft + x, y}, m_rows[y][x]);
        }
        for (const Cave& cave : m_shaft.caves) hollow(cave);
        return std::move(m_shaft);
    }

private:
    double byDifficulty(const std::string& key) const { return wellNumbers().at(key, m_spec.difficulty); }
    int depth() const { return int(m_rows.size()); }
    int drawSide() { return m_draws.below(2) * 2 - 1; }

    void layStraight(int rows) {
        std::string row(shaftWidth, '#');
        std::fill(row.begin() + m_opening.left, row.end() - m_opening.right, '.');
        m_rows.insert(m_rows.end(), rows, row);
    }

    Piece drawPiece() {
        static const int tolerance = int(wellNumbers()["shaft.tolerance"]);
        Piece chosen;
        double total = 0;
        for (int section = 0; section < std::ssize(m_table.sections); ++section) {
            for (const bool isMirrored : {false, true}) {
                const auto [left, right] = openingIn(m_table.sections[section].front(), isMirrored);
                if (std::max(std::abs(left - m_opening.left), std::abs(right - m_opening.right)) > tolerance)
                    continue;
                const double weight = weightAfter(m_othersSince[section]);
                total += weight;
                if (m_draws.unit() * total < weight) chosen = {section, isMirrored, depth()};
            }
        }
        return chosen;
    }

    void laySection(const Piece& piece) {
        for (const std::string& row : m_table.sections[piece.section])
            m_rows.push_back(piece.isMirrored ? std::string(row.rbegin(), row.rend()) : row);
        m_opening = openingIn(m_rows.back(), false);
        m_shaft.pieces.push_back(piece);
        for (int& others : m_othersSince) ++others;
        m_othersSince[piece.section] = 0;
    }

    void layCave() {
        // Never the same twice, and no shop before there are gems to spend.
        const int stock = m_shaft.caves.empty()
                              ? m_draws.below(2)
                              : (int(m_shaft.caves.back().stock) + 1 + m_draws.below(2)) % 3;
        const int side = drawSide();
        const int left = side < 0 ? 1 : shaftRight + 1;
        const int floor = depth() + caveApproach;
        m_shaft.caves.push_back(
            {Cave::Stock(stock), side, {{left, floor - 4}, {left + shaftLeft - 3, floor - 1}}});
        layStraight(caveApproach + 3);
        // A lip to land on.
        constexpr int lip = 2;
        m_rows[floor].replace(side < 0 ? m_opening.left : shaftWidth - m_opening.right - lip, lip, lip, '#');
    }

    void hollow(const Cave& cave) {
        TileMap& tiles = m_shaft.tiles;
        const auto [first, last] = cave.room;
        const int middle = int(shaftMiddle);
        tiles.fill(cave.room, {});
        tiles.fill({{std::min(first.x, middle), first.y + 1}, {std::max(last.x, middle), last.y}}, {});
        const auto put = [&](int inwards, int up, int ware) {
            tiles.set({cave.side < 0 ? last.x - inwards : first.x + inwards, last.y - up},
                      {Matter::Air, std::uint8_t(ware)});
        };
        switch (cave.stock) {
        case Cave::Stock::Weapon: {
            const int count = int(m_table.weapons.size());
            m_offered = (m_offered + 1 + m_draws.below(count - 1)) % count;
            put(2, 0, FirstWeapon + m_offered);
            break;
        }
        case Cave::Stock::Gems:
            for (int inwards = 0; inwards < 4; ++inwards) put(inwards, 0, GemWare);
            break;
        case Cave::Stock::Shop:
            // Overhead, so that nothing is bought by walking past it.
            put(1, 2, HeartWare);
            put(3, 2, BatteryWare);
            break;
        }
    }

    void place(Cell cell, char sign) {
        if (sign == '#') return;
        m_shaft.tiles.set(cell, {});
        if (sign == '.') return;
        const Mark& mark =
            m_table.marks.at(std::ranges::find(m_table.marks, sign, &Mark::sign) - m_table.marks.begin());
        if (m_draws.unit() >= mark.chance * (mark.species ? m_crowd : 1)) return;
        if (!mark.species) return m_shaft.tiles.set(cell, {Matter::Block});
        Spawn spawn{cell,
                    m_table.of(*mark.species).from <= m_spec.difficulty ? *mark.species : Species::Drifter,
                    drawSide()};
        if (m_table.of(spawn.species).mayCarry) {
            const double luck = m_draws.unit();
            spawn.hasShield = luck < m_shieldChance;
            spawn.hasBlade = luck >= 1 - m_bladeChance;
        }
        m_shaft.spawns.push_back(spawn);
    }

    const Table& m_table = wellTable();
    const Spec& m_spec;
    Draws& m_draws;
    double m_crowd;
    double m_shieldChance;
    double m_bladeChance;
    Shaft m_shaft;
    Section m_rows;
    Opening m_opening;
    /// For each section, those laid since it last was.
    std::vector<int> m_othersSince = std::vector<int>(m_table.sections.size(), 1000);
    /// The last weapon that a cave held, or the player's first.
    int m_offered = 0;
};

} // namespace

int priceOf(int ware) {
    return ware == HeartWare ? wellTable().heartPrice : ware == BatteryWare ? wellTable().batteryPrice : 0;
}

double weightAfter(int others) {
    static const double turns = wellNumbers()["shaft.turns"];
    const double recovered = std::min(1.0, (others + 1) / (turns + 1));
    return recovered * recovered;
}

Shaft digShaft(const Spec& spec, Draws& draws, int attempt) {
    return Sinker(spec, draws, attempt).dig();
}

} // namespace tactus::arrows::courses::well
