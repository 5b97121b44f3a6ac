#include "audio/analysis/tempo/pulse.h"

#include "audio/analysis/tempo/fft.h"

#include <cstdint>

namespace tactus::audio::tempo {
namespace {

// Periods are tried from 240 down to 60 BPM, a quarter of a percent apart.
constexpr int binsPerOctave = 280;
constexpr int periodCount = 2 * binsPerOctave + 1;
constexpr int fastestGlide = 4; // bins in a second

using Saliences = std::array<float, periodCount>;

double periodOf(int bin) {
    return 0.25 * std::exp2(static_cast<double>(bin) / binsPerOctave);
}

// For each second, how well the onsets around it repeat at each period and its multiples.
std::vector<Saliences> tempogram(const Curve& onsets, const std::stop_token& stop) {
    constexpr int reach = 5 * riseRate;
    constexpr int longestLag = 9 * riseRate / 2;
    std::array<double, periodCount> lags{};
    for (int bin = 0; bin < periodCount; ++bin) lags[bin] = periodOf(bin) * riseRate;

    PowerSpectrum spectrum(3072);
    const Curve smooth = movingMean(onsets, 1);
    std::vector<Saliences> rows;
    for (int centre = 0; centre < countOf(onsets) && !stop.stop_requested(); centre += riseRate) {
        Curve part;
        for (int at = std::max(0, centre - reach); at < std::min(countOf(onsets), centre + reach); ++at)
            part.push_back(smooth[at] *
                           static_cast<float>(1 - squared(squared(1.0 * (at - centre) / reach))));
        const std::span<const float> match = spectrum.autocorrelation(part).first(longestLag);
        const float scale = 1 / (match[0] + 0.05F * reach * 3072); // so that near silence scores nothing
        Saliences& row = rows.emplace_back();
        for (int bin = 0; bin < periodCount; ++bin) {
            for (const double multiple : {0.5, 1.0, 2.0, 3.0, 4.0, 8.0})
                row[bin] +=
                    valueAt(match, multiple * lags[bin]) * (multiple == 0.5 || multiple == 3 ? 0.1F : 0.2F);
            row[bin] *= scale;
        }
    }
    return rows;
}

// The best bin for each second, by Viterbi's method.
std::vector<int> likeliestPath(const std::vector<Saliences>& rows) {
    std::vector<double> peaks;
    peaks.reserve(rows.size());
    for (const Saliences& row : rows) peaks.push_back(std::ranges::max(row));
    const auto typical = static_cast<float>(quantile(peaks, 0.7));
    const float jumpCost = 2.5F * typical;
    const float glideCost = 0.1F * typical;
    Saliences preference{};
    for (int bin = 0; bin < periodCount; ++bin)
        preference[bin] = static_cast<float>(0.25 * std::exp(-squared(std::log2(periodOf(bin) / 0.46)) / 2));

    std::vector<std::array<std::int16_t, periodCount>> origins(rows.size());
    Saliences totals{};
    const auto bestBin = [&] { return static_cast<int>(std::ranges::max_element(totals) - totals.begin()); };
    for (int second = 0; second < countOf(rows); ++second) {
        const int leader = bestBin();
        Saliences next{};
        for (int bin = 0; bin < periodCount; ++bin) {
            int origin = leader;
            float best = totals[leader] - jumpCost;
            for (int from = std::max(0, bin - fastestGlide);
                 from <= std::min(periodCount - 1, bin + fastestGlide); ++from) {
                const float total =
                    totals[from] - glideCost * static_cast<float>((from - bin) * (from - bin));
                if (total > best) std::tie(best, origin) = std::pair(total, from);
            }
            next[bin] = best - totals[leader] + (1 + preference[bin]) * rows[second][bin];
            origins[second][bin] = static_cast<std::int16_t>(origin);
        }
        totals = next;
    }
    std::vector<int> path(rows.size());
    for (int second = countOf(rows) - 1, bin = bestBin(); second >= 0; bin = origins[second--][bin])
        path[second] = bin;
    return path;
}

// How many octaves slower the second pulse is, if it merely counts the same tempo in another way.
std::optional<int> octavesBetween(int fromBin, int toBin) {
    const int octaves = nearest(1.0 * (toBin - fromBin) / binsPerOctave);
    return std::abs(toBin - fromBin - octaves * binsPerOctave) <= 2 ? std::optional(octaves) : std::nullopt;
}

} // namespace

std::vector<Stretch> findStretches(const Curve& onsets, const std::stop_token& stop) {
    const std::vector<Saliences> rows = tempogram(onsets, stop);
    if (stop.stop_requested()) return {};
    const std::vector<int> path = likeliestPath(rows);

    std::vector<Stretch> stretches;
    double scale = 1;
    for (int second = 0; second < countOf(path); ++second) {
        if (second == 0 || std::abs(path[second] - path[second - 1]) > fastestGlide) {
            if (const auto octaves =
                    second == 0 ? std::nullopt : octavesBetween(path[second - 1], path[second])) {
                scale /= std::exp2(*octaves);
            } else {
                stretches.push_back({.firstSecond = second});
                scale = 1;
            }
        }
        stretches.back().periods.push_back(static_cast<float>(scale * periodOf(path[second])));
    }
    for (Stretch& stretch : stretches) {
        std::vector<double> saliences;
        for (int second = stretch.firstSecond; second < stretch.endSecond(); ++second)
            saliences.push_back(rows[second][path[second]]);
        stretch.clarity = quantile(saliences, 0.7);
    }
    return stretches;
}

} // namespace tactus::audio::tempo
