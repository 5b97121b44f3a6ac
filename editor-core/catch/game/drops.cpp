#include "editor-core/catch/game/drops.h"

#include <cmath>

namespace tactus::osu {

double Hyperdash::boostFrom(double catcherX) const {
    constexpr double frame = 1000.0 / 60;
    return std::max(1.0, std::abs(x - catcherX) / std::max(1.0, gap - frame));
}

std::vector<Drop> dropsIn(const Map& map, TimeSpan span, const Mods& mods) {
    // A dash crosses the whole field sooner, so no hyperdash has a later target.
    constexpr Seconds longestGap{0.6};
    const std::vector<Falling> falling = fallingIn(map, {span.start - instant, span.end + longestGap}, mods);
    std::vector<Drop> drops;
    drops.reserve(falling.size());
    for (auto object = falling.begin(); object != falling.end(); ++object) {
        if (!span.contains(object->time())) continue;
        drops.push_back({object->mapTime, object->x, object->type, object->owner});
        if (!object->isHyper()) continue;
        const auto target = std::ranges::find_if(object + 1, falling.end(), givesCombo, &Falling::type);
        if (target != falling.end()) drops.back().hyperdash = {target->x, target->mapTime - object->mapTime};
    }
    return drops;
}

DropQueue::DropQueue(const Map& map, TimeSpan span, const Mods& mods)
    : m_map(map), m_mods(mods), m_rest{std::max(span.start, songTime(map.objects().earliest())),
                                       std::min(span.end, songTime(map.objects().latest()))} {
    refill(m_rest.start);
}

Drop DropQueue::take(Seconds horizon) {
    const Drop drop = m_drops[m_next++];
    if (m_next == m_drops.size()) refill(horizon);
    return drop;
}

void DropQueue::refill(Seconds horizon) {
    m_drops.clear();
    m_next = 0;
    for (Seconds ahead{4}; m_drops.empty() && m_rest.start <= m_rest.end; ahead = ahead * 2) {
        const Seconds end = std::min(std::max(horizon, m_rest.start) + ahead, m_rest.end);
        m_drops = dropsIn(m_map, {m_rest.start, end}, m_mods);
        m_rest.start = {std::nextafter(end.value, endOfTime)};
    }
}

} // namespace tactus::osu
