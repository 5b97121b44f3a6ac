#include "editor-core/catch/ranking/guide.h"

namespace tactus::osu {

TierGuide::TierGuide(const Map& map, Tier tier, const Reach& reach)
    : m_map(map), m_reach(reach), m_judge(tier, map.playfield()) {
    // Longer than the longest row of dashes that any rule counts.
    constexpr double memory = 6000;
    const double last = reach.route.time();
    double showerEnd = -endOfTime;
    for (const Falling& object : fallingIn(map, {songTime(last - memory), songTime(reach.mapTime)})) {
        if (object.type == FallingType::Banana) {
            m_crossesShower = true;
            showerEnd = map.objects()[object.owner].endTime;
        }
        if (!givesCombo(object.type) || object.mapTime > last) continue;
        if (m_from.owner != LineId::None) m_judge.advance(legBetween(map, m_from, object, m_crossesShower));
        m_from = object;
        m_crossesShower = false;
    }
    const TierLimits& limits = limitsOf(tier);
    if (std::round(reach.mapTime - showerEnd) < limits.gapAfterShower)
        m_tooSoon = {.rule = "shower-gap",
                     .message = fmt::format("in {}, the gap after a shower must be {} ms or more",
                                            limits.withArticle, limits.gapAfterShower)};
}

std::optional<Problem> TierGuide::problemAt(double x) const {
    if (m_tooSoon) return m_tooSoon;
    const Move move = m_reach.moveTo(x);
    Falling from = m_from;
    from.movement = move.movement;
    from.slack = move.slack;
    const std::vector<Problem> problems =
        m_judge.judge(legBetween(m_map, from, {.mapTime = m_reach.mapTime, .x = float(x)}, m_crossesShower));
    if (problems.empty()) return std::nullopt;
    return *std::ranges::min_element(problems, {}, &Problem::severity);
}

std::vector<TierGuide::Span> TierGuide::spans() const {
    std::vector<Span> found;
    for (int x = 0; x <= int(fieldWidth); ++x) {
        const std::optional<Problem> problem = problemAt(x);
        const std::optional<Severity> breach = problem ? std::optional(problem->severity) : std::nullopt;
        if (found.empty() || found.back().breach != breach) found.push_back({{double(x), double(x)}, breach});
        found.back().xs.to = x;
    }
    return found;
}

} // namespace tactus::osu
