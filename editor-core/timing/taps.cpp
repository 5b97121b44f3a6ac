#include "editor-core/timing/taps.h"

#include "editor-core/timing/grid.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tactus {
namespace {

constexpr std::size_t fewestTaps = 4;

struct CountedTap {
    double beat;
    double time;
};

double middleValue(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The least-squares line, which passes through `centre`.
struct TapLine {
    CountedTap centre{};
    double slope = 0;
    double slopeError = 0;

    explicit TapLine(std::span<const CountedTap> taps) {
        const auto count = double(taps.size());
        for (const CountedTap& tap : taps)
            centre = {centre.beat + tap.beat / count, centre.time + tap.time / count};
        double spread = 0;
        for (const CountedTap& tap : taps) {
            spread += (tap.beat - centre.beat) * (tap.beat - centre.beat);
            slope += (tap.beat - centre.beat) * (tap.time - centre.time);
        }
        slope /= spread;
        double squares = 0;
        for (const CountedTap& tap : taps) squares += std::pow(tap.time - timeAt(tap.beat), 2);
        slopeError = std::sqrt(squares / (count - 2) / spread);
    }

    double timeAt(double beat) const { return centre.time + slope * (beat - centre.beat); }
};

} // namespace

std::optional<Pulse> pulseOf(std::span<const Seconds> taps) {
    if (taps.size() < fewestTaps) return std::nullopt;
    std::vector<double> gaps(taps.size() - 1);
    for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i] = (taps[i + 1] - taps[i]).value;
    const double usualGap = middleValue(gaps);
    if (usualGap < 0.05) return std::nullopt;

    std::vector<CountedTap> counted{{0, taps.front().value}};
    for (const Seconds tap : taps.subspan(1)) {
        const double beats = (tap.value - counted.back().time) / usualGap;
        if (beats > 0.5 && std::abs(beats - std::round(beats)) < 0.3)
            counted.push_back({counted.back().beat + std::round(beats), tap.value});
    }
    if (counted.size() < fewestTaps) return std::nullopt;

    // A hand takes a tap or two to settle.
    const TapLine line{std::span(counted).subspan(counted.size() >= 2 * fewestTaps ? 2 : 0)};
    const double length = 60 / roundestTempo(1, {line.slope}, {2 * line.slopeError});
    return Pulse{{line.centre.time - line.centre.beat * length}, {length}};
}

std::optional<Pulse> onHeardBeats(Pulse tapped, Seconds lastTap, const TempoMap& heard) {
    // Taps are surest in their middle.
    const double half = std::round((lastTap - tapped.start) / tapped.beatLength / 2);
    const Seconds middle = tapped.start + tapped.beatLength * half;
    constexpr std::array<std::pair<int, int>, 7> ratios{
        {{1, 1}, {2, 1}, {1, 2}, {3, 2}, {2, 3}, {4, 3}, {3, 4}}};
    for (const auto& [heardBeats, tappedBeats] : ratios) {
        const Seconds length = heard.sectionAt(middle).beatLength * (double(heardBeats) / tappedBeats);
        if (std::abs(tapped.beatLength / length - 1) > 0.03) continue;
        return Pulse{snap(heard, middle, std::max(2, tappedBeats)) - length * half, length};
    }
    return std::nullopt;
}

double roundestTempo(double beats, Seconds length, Seconds slack) {
    const double exact = 60 * beats / length.value;
    for (const double parts : {1, 2, 10, 100, 1000}) {
        const double bpm = std::round(exact * parts) / parts;
        if (std::abs(60 * beats / bpm - length.value) <= slack.value) return bpm;
    }
    return std::round(exact * 10'000) / 10'000;
}

Seconds firstDownbeat(const TempoSection& section) {
    constexpr Seconds slack{0.02};
    const Seconds bar = section.beatLength * section.meter;
    return section.start - bar * std::floor((section.start + slack) / bar);
}

std::optional<Seconds> latenessOf(std::span<const Seconds> taps, Seconds period) {
    if (taps.size() < 2 * fewestTaps) return std::nullopt;
    std::vector<double> offsets(taps.size());
    const double quarter = period.value / 4;
    std::ranges::transform(taps, offsets.begin(), [&](Seconds tap) {
        return std::remainder(tap.value - quarter, period.value) + quarter;
    });
    const double usual = middleValue(offsets);
    std::erase_if(offsets, [&](double offset) { return std::abs(offset - usual) > 0.05; });
    if (offsets.size() * 4 < taps.size() * 3) return std::nullopt;
    Seconds mean;
    for (const double offset : offsets) mean.value += offset / double(offsets.size());
    return mean;
}

} // namespace tactus
