#include "audio/analysis/tempo/steady.h"

#include "audio/analysis/tempo/sections.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

// It turns about its surest point when its period changes.
struct EvenGrid {
    double pivotBeat = 0;
    double pivotTime = 0;
    double period = 0;

    double timeOf(int beat) const { return pivotTime + (beat - pivotBeat) * period; }
};

// Least squares, reweighted so that strays count little.
EvenGrid evenGridThrough(std::span<const HeardBeat> beats) {
    EvenGrid grid;
    for (const double stray : {1e9, 0.03, 0.015, 0.008, 0.005, 0.005}) {
        double weights = 0;
        double numbers = 0;
        double times = 0;
        double squares = 0;
        double products = 0;
        for (int at = 0; at < countOf(beats); ++at) {
            const double weight =
                beats[at].weight / (1 + squared((beats[at].time - grid.timeOf(at)) / stray));
            weights += weight;
            numbers += weight * at;
            times += weight * beats[at].time;
            squares += weight * at * at;
            products += weight * at * beats[at].time;
        }
        grid = {numbers / weights, times / weights,
                (products - numbers * times / weights) / (squares - numbers * numbers / weights)};
    }
    return grid;
}

// The period, within `slack` over all the beats, at which the attacks stack most sharply. The tightest
// instrument decides this, where the line through the beats follows the loudest.
double sharpestPeriod(const EvenGrid& grid, int beats, const Features& features, double slack) {
    const Curve& attack = features.attack;
    const auto least = static_cast<float>(meanOf(attack) + 2 * deviationOf(attack));
    std::vector<std::pair<double, float>> peaks; // seconds from the pivot, and height
    const int end = std::min(countOf(attack), nearest(grid.timeOf(beats + 1) * attackRate));
    for (int at = std::max(0, nearest(grid.timeOf(-1) * attackRate)); at < end; ++at) {
        if (attack[at] > least)
            peaks.emplace_back(1.0 * at / attackRate - grid.pivotTime, attack[at] - least);
    }
    const int bins = nearest(grid.period * attackRate);
    double best = grid.period;
    double sharpest = 0;
    for (int trial = -nearest(slack * attackRate); trial <= nearest(slack * attackRate); ++trial) {
        const double period = grid.period + 1.0 * trial / attackRate / beats;
        Curve fold(bins + 1);
        for (const auto& [time, height] : peaks) {
            const double place = time / period + 0.125; // keeps the beat away from the fold's ends
            fold[static_cast<std::size_t>((place - std::floor(place)) * bins)] += height;
        }
        fold = movingMean(movingMean(fold, 1), 1);
        const double sharpness = std::inner_product(fold.begin(), fold.end(), fold.begin(), 0.0);
        if (sharpness > sharpest) std::tie(sharpest, best) = std::pair(sharpness, period);
    }
    return best;
}

} // namespace

bool straightenIfSteady(std::span<HeardBeat> beats, const Features& features, double jitter) {
    EvenGrid grid = evenGridThrough(beats);
    // A fill or a soft passage may lean off the grid, and a stray beat or two may be misheard. A
    // tempo that has really changed soon takes many beats far from it.
    const double near = std::max(gridTolerance, 2.5 * jitter);
    const double far = std::max(2.5 * gridTolerance, 7 * jitter);
    double weight = 0;
    double weightOff = 0;
    double weightFar = 0;
    double squares = 0;
    for (int at = 0; at < countOf(beats); ++at) {
        const double miss = std::abs(beats[at].time - grid.timeOf(at));
        weight += beats[at].weight;
        weightOff += miss > near ? beats[at].weight : 0;
        weightFar += miss > far ? beats[at].weight : 0;
        squares += beats[at].weight * squared(std::min(miss, near));
    }
    const int last = countOf(beats) - 1;
    const double wander = std::sqrt(squares / weight);
    // Players who keep their own time do not land on a whole number.
    const bool isWhole = std::abs(std::remainder(60 / grid.period, 1)) < 0.01;
    if (weightOff > weight * (isWhole ? 0.25 : std::min(0.25, 30 * jitter)) || weightFar > 4 + 0.005 * weight)
        return false;

    if (wander > 0.005) grid.period = sharpestPeriod(grid, last, features, 4 * wander);
    grid.period = 60 / roundedBpm(last, last * grid.period, std::min(gridTolerance, 0.003 + 3 * wander));
    for (int at = 0; at <= last; ++at) beats[at].time = grid.timeOf(at);
    return true;
}

void straightenSteadyParts(std::span<HeardBeat> supple, std::span<const HeardBeat> stiff,
                           std::span<const double> changes, const Features& features, double jitter) {
    constexpr int fewestToJudge = 16;
    constexpr double never = std::numeric_limits<double>::infinity();
    for (int part = 0; part <= countOf(changes); ++part) {
        const double from = part == 0 ? -never : changes[part - 1];
        const double to = part == countOf(changes) ? never : changes[part];
        const auto partOf = [&](auto all) {
            const auto first = std::ranges::lower_bound(all, from, {}, &HeardBeat::time);
            return std::span(first, std::ranges::lower_bound(first, all.end(), to, {}, &HeardBeat::time));
        };
        const std::span<HeardBeat> beats = partOf(supple);
        std::vector<HeardBeat> even(partOf(stiff).begin(), partOf(stiff).end());
        if (beats.empty() || std::ranges::count_if(even, &HeardBeat::isHeard) < fewestToJudge ||
            !straightenIfSteady(even, features, jitter))
            continue;
        // The two hear different beats at the song's faint ends.
        const std::vector<double> grid = timesOf(even);
        const int middle = countOf(beats) / 2;
        const int first = nearest((beats[middle].time - grid[0]) / (grid[1] - grid[0])) - middle;
        if (timeAt(grid, first) < from || timeAt(grid, first + countOf(beats) - 1) >= to) continue;
        for (int at = 0; at < countOf(beats); ++at) beats[at].time = timeAt(grid, first + at);
    }
}

} // namespace tactus::audio::tempo
