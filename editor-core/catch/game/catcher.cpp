#include "editor-core/catch/game/catcher.h"

namespace tactus::osu {

Stride Stride::unwalledAt(double later) const {
    Stride next = *this;
    next.time = later;
    if (direction == 0) return next;
    next.x += direction * unboostedSpeed() * boost * (later - time);
    if (headsForTarget() && (next.x - target) * direction > 0) {
        next.x = target + (next.x - target) / boost;
        next.boost = 1;
    }
    return next;
}

Stride Stride::at(double later) const {
    Stride next = unwalledAt(later);
    next.x = std::clamp<double>(next.x, 0, fieldWidth);
    return next;
}

double Stride::arrivalAt(double place) const {
    const double distance = std::abs(place - x);
    const double boosted = headsForTarget() ? std::min(distance, std::abs(target - x)) : distance;
    return time + (boosted / boost + distance - boosted) / unboostedSpeed();
}

Catcher::Catcher(const Playfield& playfield, double x)
    : m_halfCatch(playfield.catchWidth / 2), m_strides{{.time = -endOfTime, .x = x}} {}

void Catcher::steer(double time, int direction, bool isDashing) {
    if (direction == m_strides.back().direction && isDashing == m_strides.back().isDashing) return;
    // A key at a drop's very time can be a rounding before it, once it has been song time.
    Stride next = at(std::max(time, m_strides.back().time));
    next.direction = std::int8_t(direction);
    if (direction != 0) next.facing = next.direction;
    next.isDashing = isDashing;
    change(next);
}

bool Catcher::meet(const Drop& drop) {
    Stride next = at(std::max(drop.time, m_strides.back().time));
    const bool isCaught = marginFor(drop.time, drop.x) >= 0;
    if (isCaught && drop.hyperdash) {
        next.boost = drop.hyperdash->boostFrom(next.x);
        next.target = float(drop.hyperdash->x);
        m_lastHyperdashTime = drop.time;
        change(next);
    } else if (next.isBoosted() && drop.type != FallingType::Tiny && drop.time != m_lastHyperdashTime) {
        next.boost = 1;
        change(next);
    }
    return isCaught;
}

void Catcher::change(const Stride& stride) {
    if (m_strides.back().time == stride.time) m_strides.pop_back();
    m_strides.push_back(stride);
}

Stride Catcher::at(double time) const {
    return (time >= m_strides.back().time ? m_strides.back() : stridesIn(time, time).front()).at(time);
}

std::span<const Stride> Catcher::stridesIn(double from, double to) const {
    return {std::prev(std::ranges::upper_bound(m_strides, from, {}, &Stride::time)),
            std::ranges::upper_bound(m_strides, to, {}, &Stride::time)};
}

double startingX(const Map& map, Seconds start, const Drop* first) {
    return first != nullptr && songTime(map.objects().earliest()) < start ? first->x : fieldWidth / 2;
}

} // namespace tactus::osu
