#include "editor-core/catch/conversion/movement.h"

#include <algorithm>
#include <cmath>

namespace tactus::osu {
namespace {

Interval around(double x, double radius) {
    return {x - radius, x + radius};
}

Interval widened(Interval interval, double by) {
    return {interval.from - by, interval.to + by};
}

Interval overlapOf(Interval a, Interval b) {
    return {std::max(a.from, b.from), std::min(a.to, b.to)};
}

Interval hullOf(Interval a, Interval b) {
    return {std::min(a.from, b.from), std::max(a.to, b.to)};
}

/// A dash with no more slack than this is an edge dash.
double edgeMargin(double gap, double bpm) {
    const double closeness = 1 - std::pow(1 - std::clamp(gap, 0.0, 300.0) / 300, 0.75);
    return std::floor((bpm * bpm / 14'400 - bpm / 80 + 1) * std::round(10 * closeness) + 1e-6);
}

} // namespace

std::string_view nameOf(Movement movement) {
    return std::array{"", "Stand", "Walk", "Dash", "Edge dash", "Hyperdash"}[std::size_t(movement)];
}

Route::Route(const Playfield& playfield, double time, float x, bool isFirst)
    : m_halfCatch(playfield.catchWidth / 2), m_halfCatcher(m_halfCatch / double(0.8f)), m_time(time), m_x(x),
      m_isCertain(isFirst), m_walkable(around(x, m_halfCatch)) {}

float Route::dashTime(double time) const {
    constexpr float quarterFrame = 1000.0f / 60 / 4;
    return float(std::trunc(time) - std::trunc(m_time)) - quarterFrame;
}

Interval Route::walkZone(double time) const {
    const double reach = m_halfCatch + std::max(0.0, dashTime(time) / 2.0);
    return overlapOf(around(m_x, reach), widened(m_walkable, reach));
}

Move Route::moveTo(double time, float x, double bpm) const {
    const float distance = std::abs(x - m_x);
    const auto slack = float(dashTime(time) - (distance - carryTowards(x > m_x ? 1 : -1)));
    if (slack < 0) return {Movement::Hyperdash, slack};
    if (distance <= m_halfCatch) return {Movement::Stand, slack};
    if (walkZone(time).contains(x)) return {Movement::Walk, slack};
    return {slack <= edgeMargin(time - m_time, bpm) ? Movement::EdgeDash : Movement::Dash, slack};
}

Zones Route::zonesAt(double time, double bpm) const {
    const Interval all{m_x - std::max(0.0, dashTime(time) + carryTowards(-1)),
                       m_x + std::max(0.0, dashTime(time) + carryTowards(1))};
    const Interval stand = overlapOf(around(m_x, m_halfCatch), all);
    const Interval walk = hullOf(stand, overlapOf(walkZone(time), all));
    return {stand, walk, hullOf(walk, widened(all, -edgeMargin(time - m_time, bpm))), all};
}

Move Route::advance(double time, float x, double bpm) {
    const Move move = moveTo(time, x, bpm);
    const bool isHyper = move.movement == Movement::Hyperdash;
    const int direction = x > m_x ? 1 : -1;
    if (m_direction == -direction) m_isCertain = true;
    if (m_isCertain)
        m_carry = isHyper ? m_halfCatcher : std::min<double>(move.slack, m_halfCatcher);
    else
        m_carry = m_direction == 0 ? 0 : std::clamp<double>(move.slack, 0, m_halfCatcher);
    if (m_carry == m_halfCatcher) m_isCertain = true;

    const Interval catching = around(x, m_halfCatch);
    const double gap = std::max(0.0f, dashTime(time));
    const Interval walked = overlapOf(widened(m_walkable, gap / 2), catching);
    const Interval dashed = overlapOf(widened(m_walkable, gap), catching);
    if (move.movement <= Movement::Walk && walked.from <= walked.to)
        m_walkable = walked;
    else
        m_walkable = !isHyper && dashed.from <= dashed.to ? dashed : catching;

    m_direction = direction;
    m_time = time;
    m_x = x;
    return move;
}

} // namespace tactus::osu
