#include "editor-core/arrows/courses/well/pilot.h"

namespace tactus::arrows::courses::well {
namespace {

constexpr int rowsInSight = 7;
/// The share of the goal's depth that it aims for.
constexpr double ambition = 1.2;
/// The rows a second that it can count on.
constexpr double hurriedPace = 6;
constexpr int firstMoveAt = 40;

class Reflex {
public:
    explicit Reflex(const Well& well)
        : m_well(well), m_player(well.player), m_cell(cellAt(m_player.centre)),
          m_lead(well.depth() - well.shaft().goal * ambition * well.tick() / well.spec().deadline()),
          m_left(m_cell.x), m_right(m_cell.x) {
        while (!well.tiles.at({m_left - 1, m_cell.y}).isSolid()) --m_left;
        while (!well.tiles.at({m_right + 1, m_cell.y}).isSolid()) ++m_right;
    }

    Keys keys() const {
        if (m_well.tick() < firstMoveAt) return 0;
        if (const std::optional<Cell> ware = wantedWare()) return keysFor(*ware);
        const bool isEarly = m_lead > 1 && !isThreatened();
        if (isEarly && m_player.isOnGround) return 0;
        const Keys fire = hasTarget() ? keyOf(Button::Shoot) : 0;
        if (const Enemy* enemy = prey(); enemy != nullptr && !m_player.isOnGround && !isLate())
            return steering(enemy->centre.x + enemy->velocity.x * 0.15) | fire;
        return steering(bestColumn(isEarly) + 0.5) | fire;
    }

private:
    Keys steering(double x) const {
        const double way = x - m_player.centre.x;
        if (std::abs(way) < (m_player.isOnGround ? 0.15 : 0.3)) return 0;
        return keyOf(way < 0 ? Button::Left : Button::Right);
    }

    /// The rows under the player's, down to rock or to `stop`.
    int dropAt(int column, Matter stop) const {
        int rows = 0;
        for (; rows < rowsInSight; ++rows) {
            const Matter matter = m_well.tiles.at({column, m_cell.y + rows + 1}).matter;
            if (matter == Matter::Rock || matter == stop) break;
        }
        return rows;
    }

    bool canKill(const Enemy& enemy) const {
        const Weapon& gun = m_well.weapon();
        return !enemy.hasBlade &&
               (wellTable().of(enemy.species).isPale ||
                m_well.energy() / gun.cost * gun.damage * gun.count >= enemy.health + enemy.shield);
    }

    /// Too far behind to go out of its way.
    bool isLate() const {
        const double secondsLeft = (m_well.endTick() - m_well.tick()) * tickLength;
        return m_well.shaft().goal - m_well.depth() > (secondsLeft - 2) * hurriedPace;
    }

    bool isThreatened() const {
        return std::ranges::any_of(m_well.enemies(), [&](const Enemy& enemy) {
            return enemy.mood != Enemy::Mood::Stalking || (enemy.centre - m_player.centre).length() < 2.2;
        });
    }

    bool hasTarget() const {
        const int drop = dropAt(m_cell.x, Matter::Block);
        if (drop < 3 && dropAt(m_cell.x, Matter::Rock) > drop) return true;
        return std::ranges::any_of(m_well.enemies(), [&](const Enemy& enemy) {
            const Point way = enemy.centre - m_player.centre;
            return enemy.health > 0 && (enemy.hasBlade || !wellTable().of(enemy.species).isPale) &&
                   std::abs(way.x) < 0.7 && way.y > 0 &&
                   way.y < std::min({m_well.weapon().range, drop + 1.0, 5.0});
        });
    }

    const Enemy* prey() const {
        const Enemy* nearest = nullptr;
        for (const Enemy& enemy : m_well.enemies()) {
            const Point way = enemy.centre - m_player.centre;
            const Cell cell = cellAt(enemy.centre);
            if (enemy.health <= 0 || way.y < 0.7 || std::abs(way.x) > way.y * 0.7 + 0.8 || cell.x < m_left ||
                cell.x > m_right || dropAt(cell.x, Matter::Block) < cell.y - m_cell.y || !canKill(enemy))
                continue;
            if (nearest == nullptr || enemy.centre.y < nearest->centre.y) nearest = &enemy;
        }
        return nearest;
    }

    int bestColumn(bool seeksLedge) const {
        int best = m_cell.x;
        double most = -1000;
        for (int column = m_left; column <= m_right; ++column) {
            const int drop = dropAt(column, Matter::Rock);
            double worth = seeksLedge ? (drop < rowsInSight ? 3 : 0) : drop > 0 ? drop : -100;
            worth -= 0.6 * std::abs(column + 0.5 - m_player.centre.x);
            for (const Enemy& enemy : m_well.enemies()) {
                const double below = enemy.centre.y - m_player.centre.y;
                if (below > 0 && below < drop + 1 && std::abs(enemy.centre.x - column - 0.5) < 1.4 &&
                    enemy.health > 0 && !canKill(enemy))
                    worth -= 4;
            }
            if (worth > most) {
                most = worth;
                best = column;
            }
        }
        return best;
    }

    std::optional<Cell> wantedWare() const {
        const std::vector<Cave>& caves = m_well.shaft().caves;
        const auto cave = std::ranges::upper_bound(caves, m_cell.y, {}, &Cave::floor);
        if (cave == caves.end() || m_cell.y < cave->floor() - caveApproach) return std::nullopt;
        if (isLate() && m_well.progress() < 1) return std::nullopt;
        for (int y = cave->room.first.y; y <= cave->room.last.y; ++y) {
            for (int x = cave->room.first.x; x <= cave->room.last.x; ++x) {
                const int ware = m_well.tiles.at({x, y}).detail;
                if (ware != NoWare && priceOf(ware) <= m_well.ledger().gems &&
                    (ware != BatteryWare || m_well.fullEnergy() < wellTable().mostEnergy))
                    return Cell{x, y};
            }
        }
        return std::nullopt;
    }

    Keys keysFor(Cell ware) const {
        const Keys steer = steering(ware.centre().x);
        if (!m_well.isInCave()) {
            // Firing holds it up until it is over the lip.
            const bool hovers = dropAt(m_cell.x, Matter::Rock) >= caveApproach && m_player.velocity.y > 0;
            return hovers ? steer | keyOf(Button::Shoot) : steer;
        }
        const bool jumps =
            ware.x == m_cell.x && ware.y < m_cell.y &&
            (m_player.isOnGround ? (m_well.held() & keyOf(Button::Jump)) == 0 : m_player.isRising);
        return jumps ? keyOf(Button::Jump) : steer;
    }

    const Well& m_well;
    const Mover& m_player;
    Cell m_cell;
    /// The rows by which it is ahead of its pace.
    double m_lead;
    /// The columns that it can steer to.
    int m_left;
    int m_right;
};

Keys drawDetour(Draws& draws) {
    constexpr std::array<Keys, 3> ways{0, keyOf(Button::Left), keyOf(Button::Right)};
    constexpr std::array<Keys, 5> deeds{0, 0, keyOf(Button::Shoot), keyOf(Button::Shoot),
                                        keyOf(Button::Jump)};
    const Keys way = ways[draws.below(int(ways.size()))];
    return way | deeds[draws.below(int(deeds.size()))];
}

} // namespace

Keys reflexIn(const Well& well) {
    return Reflex(well).keys();
}

Route solveWell(const World& start) {
    constexpr int ticksPerMove = 4;
    constexpr int farthestBack = 45;
    constexpr int mostTries = 300;
    Draws draws(start.spec().seed, -1);
    Route route;
    // The world before each move. Those too old to go back to are let go.
    std::vector<std::unique_ptr<Well>> past;
    auto well = std::make_unique<Well>(static_cast<const Well&>(start));
    // The latest move that has failed, and the failures since the way was last clear.
    int front = 0;
    int tries = 0;
    Keys detour = 0;
    int detourLeft = 0;
    for (int budget = 20 * start.endTick() / ticksPerMove; !well->isOver(); --budget) {
        if (budget == 0 || tries > mostTries) return {};
        const int move = int(past.size());
        past.push_back(std::make_unique<Well>(*well));
        if (move > farthestBack) past[move - farthestBack - 1].reset();
        const Keys keys = detourLeft-- > 0 ? detour : reflexIn(*well);
        for (int i = 0; i < ticksPerMove; ++i) well->step(keys);
        route.insert(route.end(), ticksPerMove, keys);
        if (well->ledger().damage == 0) continue;

        tries = move > front + 8 ? 0 : tries + 1;
        front = std::max(front, move);
        int resumed = std::clamp(front - 2 - draws.below(std::min(5 + tries, farthestBack - 2)), 0, move);
        while (!past[resumed]) ++resumed;
        well = std::move(past[resumed]);
        past.resize(resumed);
        route.resize(std::size_t(resumed) * ticksPerMove);
        detour = drawDetour(draws);
        detourLeft = 1 + draws.below(std::min(front - resumed + 2, 10));
    }
    return route;
}

} // namespace tactus::arrows::courses::well
