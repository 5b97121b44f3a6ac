#include "audio/analysis/tempo/beats.h"

#include "audio/analysis/tempo/banded.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

constexpr double attackStep = 1.0 / attackRate;

float onsetNear(const Curve& onsets, double time) {
    float peak = 0;
    for (int step = -2; step <= 2; ++step) peak = std::max(peak, valueAt(onsets, time * riseRate + step));
    return peak;
}

// The shift that puts the beats on the most attack.
double commonLag(std::span<const HeardBeat> beats, const Features& features) {
    constexpr int reach = 30;
    Curve sums(2 * reach + 1);
    for (const HeardBeat& beat : beats) {
        for (int lag = -reach; lag <= reach; ++lag)
            sums[lag + reach] += features.attackAt(beat.time + lag * attackStep);
    }
    sums = movingMean(sums, 2);
    return static_cast<double>(std::ranges::max_element(sums) - sums.begin() - reach) * attackStep;
}

// The best attack near each beat, where one `spread` away counts for 60%.
std::vector<HeardBeat> attacksNear(std::vector<HeardBeat> beats, const Features& features,
                                   const Curve& onsets, double spread) {
    const int reach = nearest(2 * spread * attackRate);
    Curve nearness;
    for (int lag = -reach; lag <= reach; ++lag)
        nearness.push_back(static_cast<float>(std::exp(-squared(lag * attackStep / spread) / 2)));
    std::vector<double> weights;
    for (HeardBeat& beat : beats) {
        const int centre = nearest(beat.time * attackRate);
        float best = 0;
        for (int lag = -reach; lag <= reach; ++lag) {
            const double time = (centre + lag) * attackStep;
            const float attack = features.attackAt(time) * nearness[lag + reach];
            if (attack > best) std::tie(best, beat.time) = std::pair(attack, time);
        }
        beat.weight = best * std::clamp(onsetNear(onsets, beat.time) - 1.0, 0.0, 2.0);
        weights.push_back(beat.weight);
    }
    const double clear = quantile(weights, 0.75) + 0.05;
    for (HeardBeat& beat : beats) beat.weight = std::min(1.0, beat.weight / clear);
    return beats;
}

// The deviation of a clear attack from the line through its neighbours.
double jitterOf(std::span<const HeardBeat> attacks) {
    std::vector<double> bends;
    for (int at = 2; at < countOf(attacks); ++at) {
        if (std::min({attacks[at - 2].weight, attacks[at - 1].weight, attacks[at].weight}) > 0.2)
            bends.push_back(std::abs(attacks[at - 2].time - 2 * attacks[at - 1].time + attacks[at].time));
    }
    return std::max(0.0015, quantile(bends, 0.5) / 1.65); // the median bend of unit normal noise
}

// Least squares, reweighted so that stray attacks count little, and one sharp change of tempo
// costs less than many slight ones.
void smooth(std::vector<HeardBeat>& beats, std::span<const HeardBeat> attacks) {
    constexpr double bendCost = 6;
    const double jitter = jitterOf(attacks);
    for (int round = 0; round < 12; ++round) {
        BandedFit fit(countOf(beats));
        for (int at = 0; at < countOf(beats); ++at) {
            const double miss = (attacks[at].time - beats[at].time) / (round < 2 ? 0.02 : 2.5 * jitter);
            beats[at].weight = attacks[at].weight / (1 + miss * miss);
            fit.add(at, {1, 0, 0}, attacks[at].time, beats[at].weight + 1e-6);
            if (at < 2) continue;
            const double bend =
                std::abs(beats[at - 2].time - 2 * beats[at - 1].time + beats[at].time) / jitter;
            fit.add(at - 2, {1, -2, 1}, 0, bendCost / ((bend + 0.003) * (1 + bend / 2)));
        }
        const std::vector<double> times = std::move(fit).solve();
        for (int at = 0; at < countOf(beats); ++at) beats[at].time = times[at];
    }
}

} // namespace

std::vector<double> timesOf(std::span<const HeardBeat> beats) {
    std::vector<double> times(beats.size());
    std::ranges::transform(beats, times.begin(), &HeardBeat::time);
    return times;
}

void join(std::vector<HeardBeat>& beats, std::span<const HeardBeat> later, const Curve& onsets) {
    const auto firstFrom = [](std::span<const HeardBeat> all, double time) {
        return static_cast<int>(std::ranges::lower_bound(all, time, {}, &HeardBeat::time) - all.begin());
    };
    // The onsets that lie on a beat and its half, for each second that the beat lasts.
    const auto support = [&](std::span<const HeardBeat> all, int at) {
        if (at + 1 == countOf(all)) return 0.0;
        const double length = all[at + 1].time - all[at].time;
        return length * (onsetNear(onsets, all[at].time) + onsetNear(onsets, all[at].time + length / 2) / 2);
    };
    std::pair cut{firstFrom(beats, later.front().time - 0.1), 0};
    double best = -1e30;
    double gain = 0; // of the earlier beats over the later, up to the cut
    for (int at = std::max(1, cut.first), next = 0; at < countOf(beats); gain += support(beats, at++)) {
        for (; next + 1 < countOf(later) &&
               std::midpoint(later[next].time, later[next + 1].time) < beats[at].time;
             ++next)
            gain -= support(later, next);
        if (later[next].time < beats[at - 1].time + 0.1) continue;
        // Tempos mostly change on a beat that both share, and on a bar line.
        const double miss = std::abs(later[next].time - beats[at].time);
        const double score = gain - 3 * std::min(1.0, miss / 0.04) + (beats[at].inBar == 0 ? 0.5 : 0) +
                             (later[next].inBar == 0 ? 0.5 : 0);
        if (score > best) std::tie(best, cut) = std::pair(score, std::pair(at, next));
    }
    beats.resize(cut.first);
    beats.insert(beats.end(), later.begin() + cut.second, later.end());
}

void settle(std::vector<HeardBeat>& beats, const Features& features, const Curve& onsets) {
    const double lag = commonLag(beats, features);
    for (HeardBeat& beat : beats) beat.time += lag;
    for (const double spread : {0.015, 0.01}) smooth(beats, attacksNear(beats, features, onsets, spread));

    const auto isHeard = [](const HeardBeat& beat) { return beat.weight > 0.2; };
    beats.erase(std::find_if(beats.rbegin(), beats.rend(), isHeard).base(), beats.end());
    beats.erase(beats.begin(), std::ranges::find_if(beats, isHeard));
}

} // namespace tactus::audio::tempo
