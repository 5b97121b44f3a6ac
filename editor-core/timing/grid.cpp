#include "editor-core/timing/grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tactus {
namespace {

Seconds tickTime(const TempoSection& section, double tick, int divisor) {
    return section.start + section.beatLength * (tick / divisor);
}

double ticksInto(const TempoSection& section, Seconds time, int divisor) {
    return (time - section.start) / section.beatLength * divisor;
}

// Maps store whole milliseconds, so a time that close to a tick is on it.
constexpr Seconds onTick{0.001};

Seconds nextTick(const TempoMap& tempo, Seconds time, int divisor) {
    const std::size_t index = tempo.indexAt(time + onTick);
    const TempoSection& section = tempo.sections()[index];
    const double tick = std::floor(ticksInto(section, time + onTick, divisor)) + 1;
    const Seconds next = tickTime(section, tick, divisor);
    return next + onTick < tempo.endOf(index) ? next : tempo.endOf(index);
}

Seconds previousTick(const TempoMap& tempo, Seconds time, int divisor) {
    const TempoSection& section = tempo.sectionAt(time - onTick - instant);
    return tickTime(section, std::ceil(ticksInto(section, time - onTick, divisor)) - 1, divisor);
}

int coarser(int divisor) {
    if (divisor % 2 == 0) return divisor / 2;
    return divisor % 3 == 0 ? divisor / 3 : 1;
}

std::int64_t floorDivide(std::int64_t value, std::int64_t by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

void addSectionLines(const TempoSection& section, TimeSpan span, int divisor, Seconds leastGap,
                     std::vector<GridLine>& lines) {
    while (divisor > 1 && section.beatLength * (1.0 / divisor) < leastGap) divisor = coarser(divisor);
    std::int64_t stride = 1;
    if (section.beatLength < leastGap) {
        for (stride = section.meter; section.beatLength * double(stride) < leastGap;) stride *= 2;
    }
    const std::int64_t ticksInBar = std::int64_t{section.meter} * divisor;
    const double first = std::ceil(ticksInto(section, span.start - instant, divisor) / double(stride));
    for (std::int64_t tick = std::llround(first) * stride;; tick += stride) {
        const Seconds time = tickTime(section, double(tick), divisor);
        if (time > span.end) return;
        lines.push_back({.time = time,
                         .divisor = int(divisor / std::gcd(tick, std::int64_t{divisor})),
                         .bar = section.firstBar + floorDivide(tick, ticksInBar),
                         .startsBar = tick % ticksInBar == 0});
    }
}

} // namespace

Seconds snap(const TempoMap& tempo, Seconds time, int divisor) {
    const std::size_t index = tempo.indexAt(time);
    const TempoSection& section = tempo.sections()[index];
    const double tick = std::floor(ticksInto(section, time, divisor));
    const Seconds before = tickTime(section, tick, divisor);
    const Seconds after = std::min(tickTime(section, tick + 1, divisor), tempo.endOf(index));
    return time - before < after - time ? before : after;
}

Seconds step(const TempoMap& tempo, Seconds time, int divisor, int count) {
    for (; count > 0; --count) time = nextTick(tempo, time, divisor);
    for (; count < 0; ++count) time = previousTick(tempo, time, divisor);
    return time;
}

Beat settled(Beat beat) {
    constexpr double rounding = 5e-6;
    for (const double divisor : {192.0, 5.0, 7.0, 9.0}) {
        const double tick = std::nearbyint(beat.value * divisor) / divisor;
        if (std::abs(tick - beat.value) < rounding) return {tick};
    }
    return beat;
}

std::vector<GridLine> gridLines(const TempoMap& tempo, TimeSpan span, int divisor, Seconds leastGap) {
    std::vector<GridLine> lines;
    const auto sections = tempo.sections();
    for (std::size_t i = tempo.indexAt(span.start); i <= tempo.indexAt(span.end); ++i) {
        TimeSpan part{i == 0 ? span.start : std::max(span.start, sections[i].start),
                      std::min(span.end, tempo.endOf(i) - onTick)};
        // A tempo change keeps its line, unless the changes themselves are what crowds.
        if (!lines.empty() && sections[i - 1].start + leastGap > part.start)
            part.start = std::max(part.start, lines.back().time + leastGap);
        addSectionLines(sections[i], part, divisor, leastGap, lines);
    }
    return lines;
}

std::string clockText(Seconds time) {
    const long long signedMs = std::llround(time.milliseconds());
    const long long ms = std::abs(signedMs);
    return fmt::format("{}{:02}:{:02}.{:03}", signedMs < 0 ? "-" : "", ms / 60000, ms / 1000 % 60, ms % 1000);
}

std::string barText(const TempoMap& tempo, Seconds time) {
    const TempoSection& section = tempo.sectionAt(time + onTick);
    const std::int64_t beat = std::llround(std::floor(ticksInto(section, time + onTick, 1)));
    const std::int64_t bar = floorDivide(beat, section.meter);
    return fmt::format("{}.{}", section.firstBar + bar + 1, beat - bar * section.meter + 1);
}

std::string fractionText(Beats length) {
    for (const int divisor : snapDivisors) {
        const long long ticks = std::llround(length.count * divisor);
        if (std::abs(double(ticks) / divisor - length.count) > 1e-3) continue;
        if (divisor == 1) return fmt::format("{}", ticks);
        if (ticks < divisor) return fmt::format("{}/{}", ticks, divisor);
        return fmt::format("{} {}/{}", ticks / divisor, ticks % divisor, divisor);
    }
    return fmt::format("{:.2f}", length.count);
}

} // namespace tactus
