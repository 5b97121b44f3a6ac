#include "audio/analysis/tempo/beats.h"

#include "audio/analysis/tempo/accents.h"
#include "audio/analysis/tempo/banded.h"

#include <functional>

namespace tactus::audio::tempo {
namespace {

constexpr double attackStep = 1.0 / attackRate;
constexpr double leastJitter = 0.0015; // what timing to the millisecond leaves

// The shift, of up to `reach` values of a curve, that puts the beats on the most of it.
double bestShift(std::span<const HeardBeat> beats, const Curve& curve, int rate, int reach) {
    Curve sums(2 * reach + 1);
    for (const HeardBeat& beat : beats) {
        for (int lag = -reach; lag <= reach; ++lag)
            sums[lag + reach] += valueAt(curve, beat.time * rate + lag);
    }
    sums = movingMean(sums, rate / 500);
    return static_cast<double>(std::ranges::max_element(sums) - sums.begin() - reach) / rate;
}

// The places within a beat, from 0 to 1, at which this song has its attacks, however it swings.
std::vector<double> usualPlaces(std::span<const double> times, const Features& features) {
    constexpr int bins = 240;
    Curve fold(bins);
    for (int at = 0; at < (countOf(times) - 1) * bins; ++at)
        fold[at % bins] += features.attackAt(timeAt(times, 1.0 * at / bins));
    fold = movingMean(fold, 2);
    const double floor = quantile({fold.begin(), fold.end()}, 0.5);
    const double least = std::max(1.2 * floor, floor + 0.15 * (std::ranges::max(fold) - floor));
    std::vector<double> places{0};
    for (auto bin = fold.begin() + bins / 5; bin < fold.end() - bins / 8; ++bin) {
        if (*bin > least && bin == std::max_element(bin - bins / 8, bin + bins / 8))
            places.push_back(static_cast<double>(bin - fold.begin()) / bins);
    }
    return places;
}

struct Attack {
    int beat = 0;
    double place = 0; // within the beat
    double time = 0;
    double weight = 0;
};

// The best attack near each place of each beat, where one `spread` away counts for 60%.
std::vector<Attack> attacksNear(std::span<const double> times, std::span<const double> places,
                                const Features& features, const Curve& onsets, double spread, Hold hold) {
    const int reach = nearest(2 * spread * attackRate);
    Curve nearness;
    for (int lag = -reach; lag <= reach; ++lag)
        nearness.push_back(static_cast<float>(std::exp(-squared(lag * attackStep / spread) / 2)));
    std::vector<Attack> attacks;
    std::vector<double> weights;
    for (int beat = 0; beat < countOf(times); ++beat) {
        for (const double place : beat + 1 < countOf(times) ? places : places.first(1)) {
            Attack& attack = attacks.emplace_back(Attack{beat, place, timeAt(times, beat + place)});
            const int centre = nearest(attack.time * attackRate);
            float best = 0;
            for (int lag = -reach; lag <= reach; ++lag) {
                const double time = (centre + lag) * attackStep;
                const float strength = features.attackAt(time) * nearness[lag + reach];
                if (strength > best) std::tie(best, attack.time) = std::pair(strength, time);
            }
            attack.weight = best * std::clamp(onsetNear(onsets, attack.time) - 1.0, 0.0, 2.0);
            if (place == 0) weights.push_back(attack.weight);
        }
    }
    const double clear = quantile(weights, 0.75) * (hold == Hold::Stiff ? 1 : 0.35) + 0.05;
    for (Attack& attack : attacks)
        attack.weight = std::min(1.0, attack.weight / clear) * (attack.place == 0 ? 1 : 0.6);
    return attacks;
}

// The deviation of a clear attack from the line through its neighbours. There is one for each beat.
double jitterOf(std::span<const Attack> attacks) {
    std::vector<double> bends;
    for (int at = 2; at < countOf(attacks); ++at) {
        if (std::min({attacks[at - 2].weight, attacks[at - 1].weight, attacks[at].weight}) > 0.2)
            bends.push_back(std::abs(attacks[at - 2].time - 2 * attacks[at - 1].time + attacks[at].time));
    }
    return std::max(leastJitter, quantile(bends, 0.5) / 1.65); // the median bend of unit normal noise
}

// Least squares, reweighted so that stray attacks count little, and one sharp change of tempo
// costs less than many slight ones.
void smooth(std::vector<HeardBeat>& beats, std::span<const Attack> attacks, double jitter, double bendCost) {
    constexpr double straight = 0.003; // a bend this slight, in jitters, is none
    std::vector<double> times = timesOf(beats);
    for (int round = 0; round < 12; ++round) {
        BandedFit fit(countOf(beats));
        for (HeardBeat& beat : beats) beat.weight = 0;
        for (const Attack& attack : attacks) {
            const double miss =
                (attack.time - timeAt(times, attack.beat + attack.place)) / (round < 2 ? 0.02 : 2.5 * jitter);
            const double weight = attack.weight / (1 + miss * miss);
            fit.add(attack.beat, {1 - attack.place, attack.place, 0}, attack.time, weight + 1e-6);
            beats[attack.beat].weight = std::min(1.0, beats[attack.beat].weight + weight);
        }
        for (int at = 2; at < countOf(beats); ++at) {
            const double bend = std::abs(times[at - 2] - 2 * times[at - 1] + times[at]) / jitter;
            fit.add(at - 2, {1, -2, 1}, 0, bendCost / ((bend + straight) * (1 + bend / 2)));
        }
        times = std::move(fit).solve();
    }
    for (int at = 0; at < countOf(beats); ++at) beats[at].time = times[at];
}

// Low, soft notes show their first sharp edge well after they start, when their spectrum has already
// risen. The spectrum of a sound out of silence rises early too, but that is the window's doing.
double latenessOf(std::span<const HeardBeat> beats, const Features& features, const Curve& onsets) {
    constexpr int reach = 15;
    Curve sums(reach + 1);
    for (const HeardBeat& beat : beats) {
        for (int early = 0; early <= reach; ++early)
            sums[early] += valueAt(onsets, (beat.time - early * attackStep) * riseRate);
    }
    const double windowLead = std::clamp(0.007 * (punchOf(features, timesOf(beats)) - 0.45), 0.0005, 0.01);
    return std::max(0.0, static_cast<double>(std::ranges::max_element(sums) - sums.begin()) * attackStep -
                             windowLead);
}

} // namespace

std::vector<double> timesOf(std::span<const HeardBeat> beats) {
    std::vector<double> times(beats.size());
    std::ranges::transform(beats, times.begin(), &HeardBeat::time);
    return times;
}

void alignWithAttacks(std::span<HeardBeat> beats, const Features& features, const Curve& onsets) {
    const double coarse = bestShift(beats, onsets, riseRate, riseRate / 25);
    for (HeardBeat& beat : beats) beat.time += coarse;
    const double fine = bestShift(beats, features.attack, attackRate, attackRate / 125);
    for (HeardBeat& beat : beats) beat.time += fine;
}

double settle(std::vector<HeardBeat>& beats, const Features& features, const Curve& onsets, Hold hold) {
    const double bendCost = hold == Hold::Stiff ? 6 : 2;
    const std::vector<Attack> onBeats =
        attacksNear(timesOf(beats), std::array{0.0}, features, onsets, 0.015, hold);
    const double jitter = jitterOf(onBeats);
    smooth(beats, onBeats, jitter, bendCost);
    const std::vector<double> places = usualPlaces(timesOf(beats), features);
    for (const double spread : {0.015, 0.01})
        smooth(beats, attacksNear(timesOf(beats), places, features, onsets, spread, hold), jitter, bendCost);

    // Of players who are not quite together, the first makes the attack.
    const double lateness = latenessOf(beats, features, onsets) - 0.25 * (jitter - leastJitter);
    for (HeardBeat& beat : beats) beat.time -= lateness;

    const auto isHeard = std::mem_fn(&HeardBeat::isHeard);
    beats.erase(std::find_if(beats.rbegin(), beats.rend(), isHeard).base(), beats.end());
    beats.erase(beats.begin(), std::ranges::find_if(beats, isHeard));
    return jitter;
}

} // namespace tactus::audio::tempo
