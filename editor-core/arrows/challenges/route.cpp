#include "editor-core/arrows/challenges/route.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/game/body.h"
#include "editor-core/arrows/game/paddle.h"

namespace tactus::arrows {
namespace {

constexpr int slicesInStep = 2;
constexpr int slideSteps = 3;
/// No move takes more.
constexpr int longestMove = 27;

// Each outweighs any number of the one before.
constexpr std::int64_t moveCost = 8;
constexpr std::int64_t closeCall = 100'000;
constexpr std::int64_t hitCost = closeCall * 100'000;
constexpr std::int64_t barredCost = hitCost * 10'000'000;

struct JumpPath {
    Seconds held;
    /// The cells passed in each slice, up to a moment's rest after landing.
    std::vector<std::uint32_t> cells;
};

const std::vector<JumpPath>& jumpPaths() {
    static const std::vector<JumpPath> paths = [] {
        std::vector<JumpPath> made;
        for (const Seconds held : {Seconds{0.06}, {0.14}, {0.22}, {0.3}, rules::longestHold}) {
            const auto height = [&](std::size_t slice) {
                return jumpHeight(held, sliceLength * double(slice));
            };
            std::vector<std::uint32_t> cells;
            do cells.push_back(cellsBetween(height(cells.size()), height(cells.size() + 1)));
            while (height(cells.size()) > 0);
            cells.resize((cells.size() / slicesInStep + 2) * slicesInStep, cellsBetween(0, 0));
            made.push_back({held, std::move(cells)});
        }
        return made;
    }();
    return paths;
}

int laneChangeOf(Direction side) {
    return int(leadsTo(Button::Up, side)) - int(leadsTo(Button::Down, side));
}

} // namespace

RouteSearch::RouteSearch(const Bout& bout, Seconds start, std::span<const Turn> turns)
    : m_bout(bout), m_span{start, bout.span.end}, m_turns(turns),
      m_lastStep(std::max(1, int(std::ceil(m_span.length() / stepLength)))),
      m_barred(start, m_lastStep * slicesInStep), m_onTrial(m_barred), m_near(m_barred), m_struck(m_barred),
      m_nodes(m_lastStep + 1) {
    for (std::size_t i = 1; i < bout.stretches.size(); ++i) {
        const Stretch& stretch = bout.stretches[i];
        if (stretch.start > start &&
            (stretch.recentres || stretch.steering().lanes != bout.stretches[i - 1].steering().lanes))
            m_cues.push_back({stretch.start});
    }
    for (const Turn& turn : turns) {
        if (turn.time >= start && turn.time < m_span.end)
            m_cues.push_back({turn.time, turn.side, bout.steeringAt(turn.time).lanes});
    }
    std::ranges::stable_sort(m_cues, {}, &Cue::time);

    // A cue at a step's very time comes before the player's own move there.
    m_firstCues.resize(m_lastStep + 1, m_cues.size());
    m_freeSteps.resize(m_lastStep + 1);
    for (int step = m_lastStep - 1; step >= 0; --step) {
        const auto first =
            step == 0 ? m_cues.begin() : std::ranges::upper_bound(m_cues, timeOf(step), {}, &Cue::time);
        const bool isFree = std::all_of(first, m_cues.begin() + m_firstCues[step + 1],
                                        [](const Cue& cue) { return cue.side.has_value(); });
        m_firstCues[step] = first - m_cues.begin();
        m_freeSteps[step] = isFree ? m_freeSteps[step + 1] + 1 : 0;
    }
    m_nodes[0] = {Node{}};
}

RouteSearch::Cost RouteSearch::haste(Direction side, Seconds time) const {
    constexpr Seconds afterCatch{0.08};
    constexpr Seconds beforeCatch{0.2};
    // In which the paddle comes round from anywhere.
    constexpr Seconds fullTurn{0.07};
    const auto next = std::ranges::upper_bound(m_turns, time, {}, &Turn::time);
    Cost cost = 0;
    if (next != m_turns.begin()) {
        const Turn& last = *std::prev(next);
        if (last.side == side && time < last.due + afterCatch) return 0;
        if (time < last.due + afterCatch) cost = time <= last.due ? barredCost : closeCall;
    }
    if (next != m_turns.end() && next->side != side) {
        if (next->due - next->time < fullTurn) return barredCost;
        if (next->due - time < beforeCatch) cost += closeCall;
    }
    return cost;
}

RouteSearch::Cost RouteSearch::costOf(int slice, int ray, std::uint32_t cells) const {
    if (((m_barred[slice][ray] | m_onTrial[slice][ray]) & cells) != 0) return barredCost;
    if ((m_near[slice][ray] & cells) == 0) return 0;
    return (m_struck[slice][ray] & cells) != 0 ? hitCost : closeCall;
}

RouteSearch::Cost RouteSearch::costInLanes(int firstSlice, int slices, int fromLane, int toLane) const {
    // A skip over a closed middle lane runs along both rays.
    if (fromLane * toLane < 0)
        return std::min(barredCost, costInLanes(firstSlice, slices, fromLane, 0)) +
               std::min(barredCost, costInLanes(firstSlice, slices, 0, toLane));
    const int ray = std::min(fromLane, toLane) < 0 ? 2 : 0;
    const std::uint32_t cells =
        cellsBetween(std::abs(fromLane) * rules::laneSpacing, std::abs(toLane) * rules::laneSpacing);
    Cost cost = 0;
    const int end = std::min(firstSlice + slices, m_lastStep * slicesInStep);
    for (int slice = firstSlice; slice < end; ++slice) cost += costOf(slice, ray, cells);
    return cost;
}

RouteSearch::Cost RouteSearch::press(Stance& stance, Direction side, Seconds time, int lanes) const {
    const int to = laneAfter(stance.lane, laneChangeOf(side), lanes, closedLanes(m_bout, time));
    const int from = std::exchange(stance, {to, side}).lane;
    if (from == stance.lane) return 0;
    // All the way is taken for all the slide, which also covers a press that takes over from it.
    return costInLanes(int((time - m_span.start) / sliceLength), slideSteps * slicesInStep + 1, from,
                       stance.lane);
}

RouteSearch::Cost RouteSearch::follow(Stance& stance, int step, int steps, std::vector<Move>* moves) const {
    Cost cost = 0;
    for (std::size_t i = m_firstCues[step]; i < m_firstCues[step + steps]; ++i) {
        const auto& [time, side, lanes] = m_cues[i];
        if (!side) {
            stance = {};
            cost += costInLanes(step * slicesInStep, slicesInStep, 0, 0);
        } else if (*side != stance.facing) {
            if (moves != nullptr)
                moves->push_back({time, *side, lanes > 0 ? Move::Kind::Step : Move::Kind::Turn});
            if (lanes > 0) cost += press(stance, *side, time, lanes);
        }
        cost = std::min(cost, barredCost);
    }
    return cost;
}

void RouteSearch::expand(int step) {
    const Steering steering = m_bout.steeringAt(timeOf(step));
    for (const Node& node : m_nodes[step]) {
        m_effort += 1 + std::int64_t(m_firstCues[step + 1] - m_firstCues[step]);
        Stance stance = node.stance;
        Cost cost = costInLanes(step * slicesInStep, slicesInStep, stance.lane, stance.lane);
        cost += follow(stance, step, 1);
        reach(step + 1, {stance, node.cost + cost, step, node.stance});
        // A cue may share the first step's time, and could not come before a move there.
        if (step == 0) continue;
        if (steering.canJump()) tryJumps(step, node);
        if (steering.lanes > 0 && m_freeSteps[step] >= slideSteps) tryLaneChanges(step, node, steering.lanes);
    }
}

void RouteSearch::tryJumps(int step, const Node& node) {
    const int first = step * slicesInStep;
    const int room = std::min(m_freeSteps[step], longestMove) * slicesInStep;
    int calm = 0;
    while (calm < room && costOf(first + calm, 0, 1) == 0) ++calm;
    if (calm == room) return;
    for (int ray = 0; ray < 4; ++ray) {
        const auto side = Direction(2 * ray);
        Cost effort = haste(side, timeOf(step));
        for (const auto& [held, cells] : jumpPaths()) {
            effort += moveCost;
            // A jump that lands before any danger gains nothing.
            const int slices = int(cells.size());
            if (slices <= calm || slices > room) continue;
            ++m_effort;
            Cost cost = effort;
            for (int i = 0; i < slices && cost < barredCost; ++i) cost += costOf(first + i, ray, cells[i]);
            reach(
                step + slices / slicesInStep,
                {{}, node.cost + cost, step, node.stance, Move{timeOf(step), side, Move::Kind::Jump, held}});
        }
    }
}

void RouteSearch::tryLaneChanges(int step, const Node& node, int lanes) {
    for (const Direction side : {Direction::Up, Direction::Down}) {
        Stance stance = node.stance;
        Cost cost = moveCost + haste(side, timeOf(step)) + press(stance, side, timeOf(step), lanes);
        if (stance.lane == node.stance.lane)
            cost += costInLanes(step * slicesInStep, slideSteps * slicesInStep, stance.lane, stance.lane);
        cost += follow(stance, step, slideSteps);
        reach(step + slideSteps,
              {stance, node.cost + cost, step, node.stance, Move{timeOf(step), side, Move::Kind::Step}});
    }
}

void RouteSearch::reach(int step, const Node& node) {
    if (node.cost >= barredCost || step <= m_solved) return;
    std::vector<Node>& nodes = m_nodes[step];
    const auto known = std::ranges::find(nodes, node.stance, &Node::stance);
    if (known == nodes.end())
        nodes.push_back(node);
    else if (node.cost < known->cost)
        *known = node;
}

const RouteSearch::Node* RouteSearch::bestAt(int step) {
    if (step > m_solved) {
        for (int later = m_solved + 1; later < std::min(step + longestMove, m_lastStep + 1); ++later)
            m_nodes[later].clear();
        for (int from = std::max(0, m_solved - longestMove); from < step; ++from) expand(from);
        m_solved = step;
    }
    const std::vector<Node>& nodes = m_nodes[step];
    return nodes.empty() ? nullptr : &*std::ranges::min_element(nodes, {}, &Node::cost);
}

void RouteSearch::forgetFrom(int slice) {
    m_solved = std::clamp(slice / slicesInStep - slideSteps - 1, 0, m_solved);
}

void RouteSearch::endure(const Hazard& hazard) {
    m_near.add(hazard, roomy);
    m_struck.add(hazard, grazing);
    if (hazard.shotAt) {
        m_near.pin(*hazard.shotAt, roomy);
        m_struck.pin(*hazard.shotAt, roomy);
    }
    m_effort += std::lround(2 * std::max(0.0, (hazard.ends - hazard.arms) / sliceLength));
    m_solved = 0;
}

bool RouteSearch::admit(std::span<const Hazard> hazards) {
    const bool hasEndured = m_near.end() > 0;
    const Cost trouble = hasEndured ? bestAt(m_lastStep)->cost / closeCall : 0;
    for (const Hazard& hazard : hazards) {
        m_onTrial.add(hazard, roomy);
        if (hazard.shotAt) m_onTrial.pin(*hazard.shotAt, roomy);
        m_effort += std::lround(std::max(0.0, (hazard.ends - hazard.arms) / sliceLength));
    }
    // Once every hazard is past, any route goes on to the end.
    const int horizon =
        hasEndured
            ? m_lastStep
            : std::min(m_lastStep, std::max(m_barred.end(), m_onTrial.end()) / slicesInStep + longestMove);
    forgetFrom(m_onTrial.first());
    const Node* best = bestAt(horizon);
    const bool fits = best != nullptr && best->cost / closeCall <= trouble;
    if (fits)
        m_barred.add(m_onTrial);
    else
        forgetFrom(m_onTrial.first());
    m_onTrial.clear();
    return fits;
}

std::vector<Move> RouteSearch::route() {
    std::vector<std::pair<int, const Node*>> way;
    int step = m_lastStep;
    for (const Node* node = bestAt(step); step > 0;) {
        way.emplace_back(step, node);
        step = node->lastStep;
        node = &*std::ranges::find(m_nodes[step], node->lastStance, &Node::stance);
    }
    std::vector<Move> moves;
    for (const auto& [end, node] : way | std::views::reverse) {
        Stance stance = node->lastStance;
        if (node->move) moves.push_back(*node->move);
        if (node->move && node->move->kind == Move::Kind::Step) stance.facing = node->move->side;
        follow(stance, node->lastStep, end - node->lastStep, &moves);
    }
    return moves;
}

} // namespace tactus::arrows
