#include "editor-core/arrows/game/turns.h"

#include "editor-core/arrows/game/paddle.h"
#include "editor-core/arrows/game/rules.h"

#include <bitset>

namespace tactus::arrows {
namespace {

/// What is due within one millisecond.
struct Demand {
    Seconds time;
    std::optional<Direction> side;
    /// The sides of its inverse arrows.
    std::bitset<8> shunned;
};

std::vector<Demand> demandsOf(std::span<const Due> dues) {
    std::vector<Demand> demands;
    for (const Due& due : dues) {
        if (demands.empty() ||
            std::round(demands.back().time.milliseconds()) != std::round(due.time.milliseconds()))
            demands.push_back({due.time});
        if (due.isInverse())
            demands.back().shunned.set(std::size_t(due.arrow.direction));
        else if (!demands.back().side)
            demands.back().side = due.arrow.direction;
    }
    return demands;
}

/// Away from inverse arrows: the side of a close neighbour, which saves a turn, or else a level one,
/// which changes no lane.
Direction sideFor(std::span<const Demand> demands, std::size_t index, int directionCount) {
    const Demand& demand = demands[index];
    if (demand.side) return *demand.side;
    constexpr Seconds close{0.25};
    constexpr std::size_t neighbours = 3;
    std::bitset<8> shunnedNearby;
    const Demand* nearest = nullptr;
    const auto gapTo = [&](const Demand& other) { return std::abs((other.time - demand.time).value); };
    for (const Demand& other : demands.first(std::min(demands.size(), index + neighbours + 1))
                                   .subspan(index - std::min(index, neighbours))) {
        if (gapTo(other) > close.value) continue;
        shunnedNearby |= other.shunned;
        if (other.side && !demand.shunned[std::size_t(*other.side)] &&
            (nearest == nullptr || gapTo(other) < gapTo(*nearest)))
            nearest = &other;
    }
    if (nearest != nullptr) return *nearest->side;
    using enum Direction;
    constexpr std::array sides{Right, Left, Up, Down, UpRight, DownRight, DownLeft, UpLeft};
    for (const std::bitset<8>& shunned : {shunnedNearby, demand.shunned}) {
        for (const Direction side : std::span(sides).first(directionCount)) {
            if (!shunned[std::size_t(side)]) return side;
        }
    }
    return Up;
}

/// Between catches that are close, the paddle must leave before the first is made.
Seconds timeToTurn(const Turn& last, Seconds due, Direction side, int directionCount) {
    const double angle = std::abs(std::remainder(angleOf(side) - angleOf(last.side), 360));
    const double reach = paddleReach(directionCount);
    if (angle <= reach) return std::max(due - turnLead, last.due);
    const Seconds earliest = last.due - Seconds{std::log(angle / (angle - reach)) / rules::turnRate};
    const Seconds latest = due - Seconds{std::log(angle / reach) / rules::turnRate};
    if (latest < earliest) return last.due;
    return std::max(due - turnLead, (earliest + latest) * 0.5);
}

} // namespace

std::vector<Turn> turnsFor(std::span<const Due> dues, int directionCount) {
    const std::vector<Demand> demands = demandsOf(dues);
    std::vector<Turn> turns;
    turns.reserve(demands.size());
    for (std::size_t i = 0; i < demands.size(); ++i) {
        const Seconds due = demands[i].time;
        const Direction side = sideFor(demands, i, directionCount);
        turns.push_back(
            {i == 0 ? due - turnLead : timeToTurn(turns.back(), due, side, directionCount), due, side});
    }
    // A turn that must come before a repeat of the last side makes that repeat needless.
    for (std::size_t i = turns.size(); i-- > 1;)
        turns[i - 1].time = std::min(turns[i - 1].time, turns[i].time);
    return turns;
}

} // namespace tactus::arrows
