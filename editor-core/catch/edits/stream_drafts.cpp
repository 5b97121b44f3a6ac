#include "editor-core/catch/edits/stream_drafts.h"

#include <cmath>

namespace tactus::osu {
namespace {

std::vector<PathPoint> tidiedPoints(const std::vector<PathPoint>& given) {
    constexpr Seconds sameTime{0.0005};
    std::vector<std::pair<PathPoint, std::size_t>> numbered;
    numbered.reserve(given.size());
    for (const PathPoint& point : given) numbered.emplace_back(point, numbered.size());
    std::ranges::sort(numbered, {}, [](const auto& entry) { return entry.first.time; });

    std::vector<PathPoint> points;
    std::size_t latest = 0;
    for (const auto& [point, number] : numbered) {
        const bool isNew = points.empty() || point.time - points.back().time >= sameTime;
        if (isNew) points.push_back(point);
        if (!isNew && number < latest) continue;
        points.back().x = std::clamp<double>(point.x, 0, fieldWidth);
        latest = number;
    }
    return points;
}

} // namespace

Drawing drawingOf(const StreamShape& shape) {
    Drawing drawing{.isCurve = shape.isCurve};
    const TimeSpan whole{shape.points.front().time, shape.points.back().time};
    for (const PathPoint& point : shape.points)
        drawing.knots.push_back({(point.time - whole.start) / whole.length(), point.x});
    if (shape.isDerandomised) drawing.scatter.emplace();
    return asWritten(std::move(drawing));
}

Result<> giveShape(Draft& draft, const Map& map, StreamShape shape) {
    shape.points = tidiedPoints(shape.points);
    if (shape.points.size() < 2) return failure("A stream needs two points at different times.");
    if (shape.isDerandomised && shape.spans > 1) return failure("{}", repeatsCannotBeDerandomised);
    if (shape.spans < 1 || shape.spans > mostSpans)
        return failure("A stream can repeat {} times at most.", mostSpans - 1);

    const TimingTable& timing = map.timing();
    const double start = mapTime(shape.points.front().time);
    const bool keepsHead = draft.id != LineId::None && std::abs(start - timing.tickNear(draft.time)) < 1e-3;
    if (!keepsHead) draft.time = timing.wholeTime(start);

    const double spanTime = mapTime(shape.points.back().time) - start;
    double beats = spanTime / timing.redAt(draft.time).beatLength();
    // The way through seconds and the game's 32-bit speed leave noise, which must not add up.
    constexpr double finestTick = 5040 * 4;
    if (const double tick = std::round(beats * finestTick) / finestTick;
        std::abs(tick - beats) < 2e-7 * beats)
        beats = tick;
    constexpr double longestStream = 3'600'000;
    if (spanTime * shape.spans > longestStream ||
        beats * 100 * map.header().difficulty.sliderMultiplier * leastSpeed > longestTickedSpan)
        return failure("That stream is longer than the game can play.");

    draft.setSpans(shape.spans);
    solve(draft, map, {drawingOf(shape), beats});
    return {};
}

} // namespace tactus::osu
