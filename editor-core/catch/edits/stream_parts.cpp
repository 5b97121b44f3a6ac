#include "editor-core/catch/edits/stream_drafts.h"
#include "editor-core/catch/sounds.h"
#include "editor-core/editing/edits.h"

#include <cmath>

// Taking streams apart, and putting them together.
namespace tactus::osu {
namespace {

constexpr std::size_t mostFruitFromStreams = 1'000'000;

double xOnLine(const std::vector<PathPoint>& line, Seconds time) {
    const auto next = std::ranges::upper_bound(line.begin() + 1, line.end() - 1, time, {}, &PathPoint::time);
    const PathPoint& from = *std::prev(next);
    if (next->time <= from.time) return next->x;
    return std::lerp(from.x, next->x, std::clamp((time - from.time) / (next->time - from.time), 0.0, 1.0));
}

/// As straight pieces, since a curve through fewer points would take another course.
StreamShape partOf(const StreamShape& shape, TimeSpan span) {
    const std::vector<PathPoint> line = lineOf(shape);
    StreamShape part{.isDerandomised = shape.isDerandomised};
    std::ranges::copy_if(line, std::back_inserter(part.points), [&](const PathPoint& point) {
        return point.time > span.start + Seconds{0.001} && point.time < span.end - Seconds{0.001};
    });
    for (const Seconds end : {span.start, span.end}) part.points.push_back({end, xOnLine(line, end)});
    return part;
}

Style styleOf(const Hitsound& sound, bool newCombo) {
    const auto known = [](int set) { return SampleSet(set >= 0 && set <= 3 ? set : 1); };
    return {newCombo, sound.additions, known(sound.sample.normalSet), known(sound.sample.additionSet)};
}

void setEdges(Draft& stream, std::span<const Hitsound> edges) {
    Cells sounds({}, '|');
    Cells sets({}, '|');
    for (const Hitsound& edge : edges) {
        sounds.set(sounds.size(), std::to_string(edge.additions));
        sets.set(sets.size(), fmt::format("{}:{}", edge.sample.normalSet, edge.sample.additionSet));
    }
    stream.cells.set(cell::edgeSounds, sounds.text());
    stream.cells.set(cell::edgeSets, sets.text());
}

/// The times of a stream's fruit-to-be, with the edge that each stands for, if any.
std::vector<std::pair<double, int>> fruitTimes(const Map& map, const Body& body, int divisor) {
    const StreamPlan& plan = body.plan;
    const double start = map.timing().tickNear(plan.start);
    std::vector<std::pair<double, int>> times;
    int edge = 0;
    for (const Nested& nested : body.nested) {
        if (nested.type == FallingType::Fruit) times.emplace_back(nested.time - plan.start + start, edge++);
        if (nested.type == FallingType::Droplet && divisor == 0)
            times.emplace_back(nested.time - plan.start + start, -1);
    }
    const double stride = map.timing().redAt(plan.start).beatLength() / std::max(divisor, 1);
    for (int tick = 1; divisor > 0 && tick * stride < plan.spans * plan.spanTime(); ++tick) {
        if (times.size() > mostFruitFromStreams) break;
        if (std::abs(std::remainder(tick * stride, plan.spanTime())) > sameMoment)
            times.emplace_back(start + tick * stride, -1);
    }
    std::ranges::sort(times);
    return times;
}

} // namespace

Result<Edit> splitStream(const Map& map, LineId stream, TimeSpan gap) {
    if (!isStream(map, stream)) return failure("That is not a stream.");
    const StreamShape shape = shapeOf(map, stream);
    const TimeSpan span{shape.points.front().time, shape.points.back().time};
    const Seconds margin{sameMoment / 1000};
    if (gap.end < gap.start || gap.start < span.start + margin ||
        gap.end > span.start + span.length() * shape.spans - margin)
        return failure("A stream can be split only between its head and its tail.");

    std::vector<Hitsound> edges = hitsoundsOf(map.objectLine(stream));
    StreamShape first = shape;
    StreamShape second = shape;
    if (shape.spans == 1) {
        first = partOf(shape, {span.start, gap.start});
        second = partOf(shape, {gap.end, span.end});
        edges.insert(edges.begin() + 1, {0, edges.front().sample});
    } else {
        first.spans =
            std::clamp(int(std::lround((gap.start - span.start) / span.length())), 1, shape.spans - 1);
        second.spans -= first.spans;
        for (PathPoint& point : second.points) {
            const Seconds into = first.spans % 2 == 0 ? point.time - span.start : span.end - point.time;
            point.time = span.start + span.length() * first.spans + into;
        }
    }

    std::vector drafts{draftOf(map, stream), newDraft(ObjectKind::Stream, 0, 0, {})};
    return giveShape(drafts[0], map, first)
        .and_then([&] { return giveShape(drafts[1], map, second); })
        .map([&] {
            setEdges(drafts[0], std::span(edges).first(first.spans + 1));
            setEdges(drafts[1], std::span(edges).subspan(first.spans));
            return writeObjects(map, drafts);
        });
}

Result<Edit> streamsToFruit(const Map& map, const Selection& streams, int divisor) {
    std::vector<Draft> fruit;
    std::vector<LineId> removed;
    for (const LineId id : map.inOrder(streams)) {
        if (!isStream(map, id)) continue;
        removed.push_back(id);
        const MapObject& stream = map.objects()[id];
        const std::vector<PathPoint> course = courseOf(map, id, allTime);
        const std::vector<Hitsound> edges = hitsoundsOf(map.objectLine(id));
        const double rounding = stream.time - map.timing().tickNear(stream.time);
        for (const auto& [time, edge] : fruitTimes(map, *stream.body, divisor)) {
            const double whole = edge == 0 ? stream.time : map.timing().wholeTime(time);
            if (edge != 0 && whole - fruit.back().time <= sameMoment) continue;
            const Hitsound sound = edge >= 0 ? edges[edge] : Hitsound{0, edges.front().sample};
            const double x = course.empty() ? stream.x : xOnLine(course, songTime(time + rounding));
            fruit.push_back(
                newDraft(ObjectKind::Fruit, whole, x, styleOf(sound, edge == 0 && stream.hasNewCombo)));
            if (edge == 0)
                fruit.back().cells.setNumber(cell::type, fruit.back().type() | stream.colourSkip << 4);
        }
        if (fruit.size() > mostFruitFromStreams)
            return failure("That would make more than {} fruit.", mostFruitFromStreams);
    }
    if (removed.empty()) return failure("Select a stream to turn into fruit.");
    return writeObjects(map, std::move(fruit), removed);
}

Result<Edit> fruitToStream(const Map& map, const Selection& objects, bool isCurve) {
    std::vector<LineId> merged = map.inOrder(objects);
    std::erase_if(merged, [&](LineId id) { return map.objects()[id].kind == ObjectKind::Shower; });
    if (merged.size() < 2 || !map.playsAsCatch())
        return failure("Select two or more fruit or streams to join.");

    StreamShape shape{.isCurve = isCurve};
    for (const LineId id : merged) {
        const MapObject& object = map.objects()[id];
        if (object.kind == ObjectKind::Fruit) {
            shape.points.push_back({songTime(map.timing().tickNear(object.time)), object.x});
            continue;
        }
        const StreamShape part = shapeOf(map, id);
        const TimeSpan span{part.points.front().time, part.points.back().time};
        const std::vector<PathPoint> points = isCurve ? part.points : lineOf(part);
        for (int pass = 0; pass < part.spans && shape.points.size() < mostFruitFromStreams; ++pass) {
            for (const auto& [time, x] : points)
                shape.points.push_back({span.start + span.length() * pass +
                                            (pass % 2 == 0 ? time - span.start : span.end - time),
                                        x});
        }
    }
    const std::array edges{hitsoundsOf(map.objectLine(merged.front())).front(),
                           hitsoundsOf(map.objectLine(merged.back())).back()};
    std::vector drafts{
        newDraft(ObjectKind::Stream, 0, 0, styleOf(edges[0], map.objects()[merged.front()].hasNewCombo))};
    return giveShape(drafts.front(), map, std::move(shape)).map([&] {
        setEdges(drafts.front(), edges);
        return writeObjects(map, drafts, merged);
    });
}

} // namespace tactus::osu
