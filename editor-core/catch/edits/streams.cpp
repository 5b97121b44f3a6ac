#include "editor-core/catch/edits/streams.h"

#include "editor-core/catch/conversion/scatter.h"
#include "editor-core/catch/edits/stream_drafts.h"

#include <cmath>

namespace tactus::osu {
namespace {

constexpr Seconds leastPointGap{0.001};

Edit reshapeEach(const Map& map, const Selection& streams,
                 const std::function<bool(Draft&, SpanShape&)>& change) {
    return changeObjects(map, streams, [&](Draft& draft) {
        if (draft.kind != ObjectKind::Stream) return;
        SpanShape shape = shapeOfDraft(draft, map);
        if (shape.beats > 0 && change(draft, shape)) solve(draft, map, std::move(shape));
    });
}

Result<Edit> changeShape(const Map& map, LineId stream, const std::function<Result<>(StreamShape&)>& change) {
    if (!isStream(map, stream)) return failure("That is not a stream.");
    StreamShape shape = shapeOf(map, stream);
    return change(shape).and_then([&] { return reshapeStream(map, stream, std::move(shape)); });
}

/// Where in the first span something of a stream falls, as a time of that span.
Seconds foldedTime(const StreamShape& shape, const StreamPlan& plan, double time) {
    const double passes = (time - plan.start) / plan.spanTime();
    const double progress = 1 - std::abs(std::fmod(passes, 2) - 1);
    return shape.points.front().time + (shape.points.back().time - shape.points.front().time) * progress;
}

} // namespace

StreamShape shapeOf(const Map& map, LineId stream) {
    if (!isStream(map, stream)) return {};
    const StreamPlan& plan = map.objects()[stream].body->plan;
    const Drawing drawing = shapeOfDraft(draftOf(map, stream), map).drawing;
    StreamShape shape{{}, drawing.isCurve, drawing.scatter.has_value(), plan.spans};
    const double start = map.timing().tickNear(plan.start);
    for (const Knot& knot : drawing.knots)
        shape.points.push_back({songTime(start + knot.progress * plan.spanTime()), knot.x});
    return shape;
}

std::vector<PathPoint> lineOf(const StreamShape& shape) {
    if (shape.points.size() < 2 || shape.points.back().time <= shape.points.front().time) return shape.points;
    const Seconds start = shape.points.front().time;
    const Seconds length = shape.points.back().time - start;
    std::vector<PathPoint> line;
    for (const Knot& knot : straightened(drawingOf(shape)))
        line.push_back({start + length * knot.progress, knot.x});
    return line;
}

double steepestSlope(const Map& map, Seconds start) {
    return 1000 * paceOf(map.header(), map.timing().redAt(mapTime(start + instant)).beatLength(), mostSpeed)
                      .velocity;
}

Result<Edit> drawStream(const Map& map, StreamShape shape, const Style& style) {
    std::vector drafts{newDraft(ObjectKind::Stream, 0, 0, style)};
    return giveShape(drafts.front(), map, std::move(shape)).map([&] {
        return writeObjects(map, drafts, replacedBy(map, drafts));
    });
}

Result<Edit> reshapeStream(const Map& map, LineId stream, StreamShape shape) {
    if (!isStream(map, stream)) return failure("That is not a stream.");
    std::vector drafts{draftOf(map, stream)};
    return giveShape(drafts.front(), map, std::move(shape)).map([&] { return writeObjects(map, drafts); });
}

Result<Edit> movePoint(const Map& map, LineId stream, std::size_t point, PathPoint to) {
    return changeShape(map, stream, [&](StreamShape& shape) -> Result<> {
        std::vector<PathPoint>& points = shape.points;
        if (point >= points.size()) return failure("The stream has no such point.");
        if (point > 0) to.time = std::max(to.time, points[point - 1].time + leastPointGap);
        if (point + 1 < points.size()) to.time = std::min(to.time, points[point + 1].time - leastPointGap);
        points[point] = to;
        return {};
    });
}

Result<Edit> insertPoint(const Map& map, LineId stream, PathPoint point) {
    return changeShape(map, stream, [&](StreamShape& shape) -> Result<> {
        shape.points.push_back(point);
        return {};
    });
}

Result<Edit> removePoint(const Map& map, LineId stream, std::size_t point) {
    return changeShape(map, stream, [&](StreamShape& shape) -> Result<> {
        if (point >= shape.points.size()) return failure("The stream has no such point.");
        shape.points.erase(shape.points.begin() + std::ptrdiff_t(point));
        return {};
    });
}

Result<Edit> dragDroplet(const Map& map, LineId stream, std::size_t index, double x) {
    return changeShape(map, stream, [&](StreamShape& shape) -> Result<> {
        const Body& body = *map.objects()[stream].body;
        if (index >= body.nested.size() || body.plan.length <= 0)
            return failure("The stream has no such droplet.");
        const Nested& dragged = body.nested[index];
        const Seconds time = foldedTime(shape, body.plan, dragged.time);
        if (dragged.type == FallingType::Tiny && !shape.isDerandomised)
            x -= Scatter().tinyOffset(scatterOf(map, stream).firstDraw + dragged.drawsBefore);

        // Its nearest neighbours are pinned where they are, and on a curve all that could sway.
        const Drawing drawing = drawingOf(shape);
        const TimeSpan whole{shape.points.front().time, shape.points.back().time};
        std::vector<Seconds> pins;
        TimeSpan bent = whole;
        for (const Nested& other : body.nested) {
            const Seconds at = foldedTime(shape, body.plan, other.time);
            const bool isInSameSpan = std::abs(other.time - dragged.time - (at - time).milliseconds()) < 1 ||
                                      std::abs(other.time - dragged.time + (at - time).milliseconds()) < 1;
            if (std::abs((at - time).value) < leastPointGap.value) continue;
            if (!givesCombo(other.type) && (givesCombo(dragged.type) || !isInSameSpan)) continue;
            if (shape.isCurve && givesCombo(other.type)) pins.push_back(at);
            bent = at < time ? TimeSpan{std::max(bent.start, at), bent.end}
                             : TimeSpan{bent.start, std::min(bent.end, at)};
        }
        std::erase_if(shape.points, [&](const PathPoint& point) { return bent.contains(point.time); });
        pins.insert(pins.end(), {whole.start, bent.start, bent.end, whole.end});
        for (const Seconds pin : pins)
            shape.points.push_back({pin, drawing.xAt((pin - whole.start) / whole.length())});
        shape.points.push_back({time, x});
        return {};
    });
}

Edit setRepeats(const Map& map, const Selection& streams, int repeats) {
    return reshapeEach(map, streams, [&](Draft& draft, const SpanShape& shape) {
        draft.setSpans(std::clamp(repeats + 1, 1, mostSpans));
        return shape.drawing.scatter && repeats > 0;
    });
}

Edit setCurved(const Map& map, const Selection& streams, bool isCurve) {
    return reshapeEach(map, streams, [&](Draft&, SpanShape& shape) {
        return std::exchange(shape.drawing.isCurve, isCurve) != isCurve;
    });
}

Result<Edit> setDerandomised(const Map& map, const Selection& streams, bool isOn) {
    const auto repeats = [&](LineId id) {
        return isStream(map, id) && map.objects()[id].body->plan.spans > 1;
    };
    if (isOn && std::ranges::any_of(streams, repeats)) return failure("{}", repeatsCannotBeDerandomised);
    return reshapeEach(map, streams, [&](Draft&, SpanShape& shape) {
        return std::exchange(shape.drawing.scatter, isOn ? std::optional(ScatterStamp{}) : std::nullopt)
                   .has_value() != isOn;
    });
}

Edit setSpanBeats(const Map& map, const Selection& streams, Beats length) {
    return reshapeEach(map, streams, [&](Draft&, SpanShape& shape) {
        return std::abs(std::exchange(shape.beats, length.count) - length.count) > 1e-6;
    });
}

} // namespace tactus::osu
