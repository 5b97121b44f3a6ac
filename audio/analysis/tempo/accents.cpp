#include "audio/analysis/tempo/accents.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

// The values from `from` up to `to`, as far as there are any.
std::span<const float> partOf(const Curve& curve, int from, int to) {
    return {curve.begin() + std::clamp(from, 0, countOf(curve)),
            curve.begin() + std::clamp(to, 0, countOf(curve))};
}

float peakOf(std::span<const float> values) {
    return values.empty() ? 0 : std::ranges::max(values);
}

// Each register counts alike.
Curve allRisesAt(const Features& features, std::span<const double> times) {
    Curve sums(times.size());
    for (const Curve& rise : features.rise) {
        const Curve rises = risesAt(rise, times);
        const auto usual = static_cast<float>(meanOf(rises) + 1e-9);
        for (int at = 0; at < countOf(times); ++at) sums[at] += rises[at] / usual;
    }
    return sums;
}

} // namespace

Curve risesAt(const Curve& rise, std::span<const double> times) {
    Curve rises;
    for (const double time : times)
        rises.push_back(peakOf(partOf(rise, nearest(time * riseRate) - 3, nearest(time * riseRate) + 4)));
    return rises;
}

Curve levelsAfter(const Curve& loudness, std::span<const double> times) {
    Curve levels;
    for (const double time : times) {
        const int at = nearest(time * riseRate);
        levels.push_back(static_cast<float>(meanOf(partOf(loudness, at + 2, at + 15))));
    }
    return levels;
}

Curve jointAccents(const Curve& first, const Curve& second) {
    Curve products(first.size());
    std::ranges::transform(first, second, products.begin(), std::multiplies());
    return standardised(std::move(products));
}

Curve harmonyChanges(const Features& features, std::span<const double> times, double seconds) {
    const auto notesFrom = [&](double time) {
        Chroma sum{};
        const double from = time * chromaRate;
        const double to = (time + seconds) * chromaRate;
        for (int at = std::max(0, nearest(from)); at <= std::min(countOf(features.chroma) - 1, nearest(to));
             ++at) {
            const auto share = static_cast<float>(std::min(to, at + 0.5) - std::max(from, at - 0.5));
            for (int note = 0; note < 12; ++note) sum[note] += share * features.chroma[at][note];
        }
        return sum;
    };
    Curve changes;
    for (const double time : times) {
        const Chroma before = notesFrom(time - seconds);
        const Chroma after = notesFrom(time);
        const auto dot = [](const Chroma& a, const Chroma& b) {
            return std::inner_product(a.begin(), a.end(), b.begin(), 1e-8F);
        };
        changes.push_back(1 - dot(before, after) / std::sqrt(dot(before, before) * dot(after, after)));
    }
    return standardised(std::move(changes), 0.05);
}

Curve entriesAt(const Features& features, std::span<const double> times) {
    const double rate = (countOf(times) - 1) / (times.back() - times.front());
    const int gap = nearest(0.09 * rate); // the levels of later times overlap the onset's own
    const int memory = nearest(1.2 * rate);
    Curve gains(times.size());
    for (const Curve& loudness : features.loudness) {
        const Curve levels = levelsAfter(loudness, times);
        const auto usual = static_cast<float>(meanOf(levels) + 1e-9);
        for (int at = features.startsAt(times.front()) ? 0 : gap + memory; at < countOf(times); ++at)
            gains[at] +=
                std::max(0.0F, levels[at] - peakOf(partOf(levels, at - gap - memory, at - gap))) / usual;
    }
    // No one entry may outweigh the rest: the first may be only where the file was cut.
    std::ranges::transform(gains, allRisesAt(features, times), gains.begin(), std::multiplies());
    const auto most = static_cast<float>(quantile({gains.begin(), gains.end()}, 0.999));
    for (float& gain : gains) gain = std::min(gain, most);
    return standardised(std::move(gains));
}

int firstSoundAmong(const Features& features, std::span<const double> times, int spread) {
    const Curve rises = allRisesAt(features, times);
    const double clear = quantile({rises.begin(), rises.end()}, 0.97) / 2;
    const auto first = std::ranges::find_if(rises, [&](float rise) { return rise >= clear; });
    return static_cast<int>(std::max_element(first, std::ranges::next(first, spread, rises.end())) -
                            rises.begin());
}

double punchOf(const Features& features, std::span<const double> times) {
    std::vector<double> shares(times.size());
    for (int part = 0; part < RegisterCount; ++part) {
        const Curve rises = risesAt(features.rise[part], times);
        const Curve levels = levelsAfter(features.loudness[part], times);
        for (int at = 0; at < countOf(times); ++at)
            shares[at] += rises[at] / (levels[at] + 0.01) / int{RegisterCount};
    }
    return quantile(shares, 0.75);
}

double meanOfEvery(const Curve& values, int step, int first) {
    double sum = 0;
    int count = 0;
    for (int at = first % step; at < countOf(values); at += step, ++count) sum += values[at];
    return sum / std::max(1, count);
}

double repetition(const Curve& values, int lag) {
    if (lag >= countOf(values)) return 0;
    return std::transform_reduce(values.begin() + lag, values.end(), values.begin(), 0.0) /
           (countOf(values) - lag);
}

} // namespace tactus::audio::tempo
