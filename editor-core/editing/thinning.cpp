#include "editor-core/editing/thinning.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace tactus {
namespace {

/// Files hold whole ms, and old ones lie a little further off.
constexpr Seconds stressTolerance{0.003};

} // namespace

double metricalWeight(const TempoMap& tempo, Seconds time) {
    const TempoSection& section = tempo.sectionAt(time + stressTolerance);
    const auto fallsEvery = [&](double beats) {
        return std::abs(std::remainder((time - section.start).value, section.beatLength.value * beats)) <=
               stressTolerance.value;
    };
    if (fallsEvery(section.meter)) return 4;
    if (section.meter % 2 == 0 && fallsEvery(section.meter / 2.0)) return 3.4;
    if (fallsEvery(1)) return 3;
    if (fallsEvery(1.0 / 2)) return 2;
    if (fallsEvery(1.0 / 3)) return 1.4;
    return fallsEvery(1.0 / 4) ? 1 : 0;
}

std::int64_t barAt(const TempoMap& tempo, Seconds time) {
    const TempoSection& section = tempo.sectionAt(time + stressTolerance);
    const double beats = (time + stressTolerance - section.start) / section.beatLength;
    return section.firstBar + std::llround(std::floor(beats / section.meter));
}

std::vector<bool> keepHeaviest(std::span<const Onset> onsets,
                               const std::function<bool(std::size_t, Seconds)>& keeps) {
    std::vector<std::size_t> order(onsets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return onsets[index].weight; });

    constexpr double never = std::numeric_limits<double>::infinity();
    std::set<double> times{-never, never};
    std::vector<bool> kept(onsets.size());
    for (const std::size_t index : order) {
        const double time = onsets[index].time.value;
        const auto next = times.lower_bound(time);
        kept[index] = keeps(index, {std::min(*next - time, time - *std::prev(next))});
        if (kept[index]) times.insert(next, time);
    }
    return kept;
}

std::vector<bool> keepHeaviest(std::span<const Onset> onsets, Seconds leastGap) {
    return keepHeaviest(onsets, [&](std::size_t, Seconds room) { return room + instant >= leastGap; });
}

Seconds gapAtShare(std::span<const Seconds> times, double share) {
    std::vector<Seconds> gaps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        if (times[i] - times[i - 1] > stressTolerance) gaps.push_back(times[i] - times[i - 1]);
    }
    if (gaps.empty()) return {1};
    const auto wanted = gaps.begin() + std::ptrdiff_t(share * double(gaps.size() - 1));
    std::ranges::nth_element(gaps, wanted);
    return *wanted;
}

} // namespace tactus
