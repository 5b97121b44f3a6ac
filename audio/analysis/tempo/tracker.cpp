#include "audio/analysis/tempo/tracker.h"

#include <utility>

namespace tactus::audio::tempo {
namespace {

// In steps of the onset curve.
struct EvenPulse {
    double phase = 0;
    double period = 0;
    double score = -1;
};

// Folds the whole curve at a period. Halves count as much as the pulse, as they do for the tracker.
EvenPulse foldAt(std::span<const std::pair<int, float>> peaks, double period) {
    constexpr int bins = 128;
    std::array<float, bins> fold{};
    const double binsPerStep = bins / period;
    for (const auto& [at, height] : peaks) fold[static_cast<std::size_t>(at * binsPerStep) % bins] += height;
    EvenPulse best{.period = period};
    for (int bin = 0; bin < bins / 2; ++bin) {
        double score = 0;
        for (int near = -2; near <= 2; ++near) {
            const auto at = [&](int quarter) {
                return fold[(bin + near + bins + quarter * bins / 4) % bins];
            };
            score += (3 - std::abs(near)) * (at(0) + at(2) + 0.4 * (at(1) + at(3)));
        }
        if (score > best.score) best = {(bin + 0.5) / binsPerStep, period, score};
    }
    return best;
}

// The one unbroken grid, within half a percent of the period, that gathers the most.
EvenPulse bestEvenPulse(std::span<const float> onsets, double period) {
    std::vector<std::pair<int, float>> peaks;
    for (int at = 1; at + 1 < countOf(onsets); ++at) {
        if (onsets[at] > 0.5F && onsets[at] >= onsets[at - 1] && onsets[at] > onsets[at + 1])
            peaks.emplace_back(at, onsets[at]);
    }
    // Each round takes in more of the song and looks closer, which keeps the work linear.
    EvenPulse best{.period = period};
    double reach = 0.005;
    for (int length = 300 * riseRate;; length *= 4) {
        const auto end = std::ranges::lower_bound(peaks, length, {}, &std::pair<int, float>::first);
        const double step = 1.0 / std::min(length, countOf(onsets));
        const double centre = std::exchange(best, {}).period;
        for (int trial = -nearest(reach / step); trial <= nearest(reach / step); ++trial) {
            const EvenPulse pulse = foldAt({peaks.begin(), end}, centre * (1 + trial * step));
            if (pulse.score > best.score) best = pulse;
        }
        if (length >= countOf(onsets)) return best;
        reach = 8 * step;
    }
}

// The steps that gather the most onsets while they keep near to the stretch's period, by dynamic programming.
std::vector<int> bestPulses(std::span<const float> part, int first, const Stretch& stretch,
                            const std::optional<EvenPulse>& even) {
    constexpr double stiffness = 3000; // the cost of a pulse that is off by a whole period

    Curve totals(part.size());
    std::vector<int> previous(part.size(), -1);
    double period = 0;
    for (int at = 0; at < countOf(part); ++at) {
        period = stretch.periodAt(static_cast<double>(first + at) / riseRate) * riseRate;
        // With the half as good as the pulse, loud off-beats give no reason to slip onto them.
        totals[at] = part[at] + valueAt(part, at - period / 2) +
                     0.4F * (valueAt(part, at - period / 4) + valueAt(part, at - 3 * period / 4));
        // A bonus for the even grid carries it through breaks and vague passages. Its halves get
        // the same, or the pulses would slip to meet it wherever the tempo is slightly another.
        const bool mayBeEven = even && std::abs(period / even->period - 1) < 0.03;
        if (mayBeEven) {
            const double miss = std::abs(std::remainder(at - even->phase, even->period / 2));
            totals[at] += static_cast<float>(std::clamp(2 - miss / 2, 0.0, 1.0));
        }
        double best = at < period ? 0 : -1e30;
        for (int gap = nearest(0.9 * period); gap <= std::min(at, nearest(1.1 * period)); ++gap) {
            const double miss =
                std::min(std::abs(gap - period), mayBeEven ? std::abs(gap - even->period) : period);
            const double total = totals[at - gap] - stiffness * squared(std::max(0.0, miss - 0.5) / period);
            if (total > best) std::tie(best, previous[at]) = std::pair(total, at - gap);
        }
        totals[at] += static_cast<float>(best);
    }

    std::vector<int> pulses;
    const auto last =
        std::max_element(totals.end() - std::min(countOf(totals), nearest(period)), totals.end());
    for (int at = static_cast<int>(last - totals.begin()); at >= 0; at = previous[at]) pulses.push_back(at);
    std::ranges::reverse(pulses);
    return pulses;
}

} // namespace

std::vector<double> trackPulses(const Curve& onsets, const Stretch& stretch, double from, double to) {
    const int first = nearest(from * riseRate);
    const auto part =
        std::span(onsets).first(std::min(countOf(onsets), nearest(to * riseRate))).subspan(first);
    const EvenPulse even =
        bestEvenPulse(part, quantile({stretch.periods.begin(), stretch.periods.end()}, 0.5) * riseRate);

    std::vector<int> steps = bestPulses(part, first, stretch, even);
    const auto onEven = std::ranges::count_if(
        steps, [&](int at) { return std::abs(std::remainder(at - even.phase, even.period / 2)) < 4; });
    // To a tempo that drifts, the even grid is only a lure.
    if (3 * onEven < 2 * countOf(steps)) steps = bestPulses(part, first, stretch, std::nullopt);

    // One before the first, since the music may start on any part of it.
    if (steps.size() > 1) steps.insert(steps.begin(), 2 * steps[0] - steps[1]);

    std::vector<double> pulses(steps.size());
    std::ranges::transform(steps, pulses.begin(),
                           [&](int at) { return static_cast<double>(first + at) / riseRate; });
    return pulses;
}

} // namespace tactus::audio::tempo
