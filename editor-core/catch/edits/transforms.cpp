#include "editor-core/catch/edits/transforms.h"

#include "editor-core/catch/edits/solver.h"
#include "editor-core/editing/edits.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// A stream keeps its speed, and so its beats at any tempo.
void putAt(Draft& draft, const Map& map, BeatSpan was, BeatSpan span) {
    if (span == was) return;
    if (span.start != was.start) draft.time = map.wholeTimeOf(span.start);
    draft.endTime = map.wholeTimeOf(span.end);
}

void flip(Draft& draft, const Map& map, double twiceCentre) {
    draft.mapX([&](double x) { return twiceCentre - x; }, map.header().version);
    // The scatter keeps its sign.
    if (draft.drawing && draft.drawing->scatter) solve(draft, map, shapeOfDraft(draft, map));
}

void reverseEdges(Draft& stream) {
    for (const std::size_t list : {cell::edgeSounds, cell::edgeSets}) {
        if (stream.cells[list].empty()) continue;
        Cells edges(stream.cells[list], '|');
        edges.resize(stream.spans() + 1, list == cell::edgeSounds ? stream.cells[cell::hitSound] : "0:0");
        edges.reverse();
        stream.cells.set(list, edges.text());
    }
}

} // namespace

std::optional<Interval> xExtentOf(const Map& map, const Selection& objects) {
    Interval extent{endOfTime, -endOfTime};
    const auto add = [&](double x) { extent = {std::min(extent.from, x), std::max(extent.to, x)}; };
    for (const LineId id : objects) {
        const MapObject& object = map.objects()[id];
        if (object.kind == ObjectKind::Fruit) add(object.x);
        if (object.kind != ObjectKind::Stream || !object.body) continue;
        for (const Nested& nested : object.body->nested) {
            if (givesCombo(nested.type)) add(nested.x);
        }
    }
    return extent.from <= extent.to ? std::optional(extent) : std::nullopt;
}

Edit Map::move(const Selection& events, const Retiming& retiming, double across) const {
    double shift = std::round(across);
    if (const std::optional<Interval> extent = shift != 0 ? xExtentOf(*this, events) : std::nullopt)
        shift = std::clamp(shift, std::min(0.0, -std::round(extent->from)),
                           std::max(0.0, fieldWidth - std::round(extent->to)));
    return changeObjects(*this, events, [&](Draft& draft) {
        const BeatSpan was = spanOf(draft.id);
        const Beat start = retiming(was.start);
        // Snapping an object that is a ms off its tick must leave its line alone, as must a drag across.
        if (std::abs((start - was.start).count) > 1e-9)
            putAt(draft, *this, was, {start, start + was.length()});
        if (shift != 0) draft.mapX([&](double x) { return x + shift; }, header().version);
    });
}

Edit Map::remove(const Selection& events) const {
    return writeObjects(*this, {}, inOrder(events));
}

Edit Map::mirror(const Selection& events) const {
    return changeObjects(*this, events, [&](Draft& draft) { flip(draft, *this, fieldWidth); });
}

Edit Map::reverse(const Selection& events) const {
    if (events.empty()) return {};
    const BeatSpan whole = extentOf(*this, events);
    std::vector<int> comboBits;
    constexpr int comboMask = typeBit::newCombo | typeBit::colourSkip;
    for (const LineId id : inOrder(events)) comboBits.push_back(objectLine(id).type & comboMask);

    return changeObjects(*this, events, [&](Draft& draft) {
        const BeatSpan was = spanOf(draft.id);
        putAt(draft, *this, was,
              {whole.start + (whole.end - was.end), whole.start + (whole.end - was.start)});
        // New combos stay where they were in the phrase.
        draft.cells.setNumber(cell::type, (draft.type() & ~comboMask) | comboBits.back());
        comboBits.pop_back();
        if (draft.kind != ObjectKind::Stream) return;
        reverseEdges(draft);
        SpanShape shape = shapeOfDraft(draft, *this);
        if (draft.spans() % 2 == 1 && shape.beats > 0)
            solve(draft, *this, {turnedRound(std::move(shape.drawing)), shape.beats});
    });
}

Edit scaleX(const Map& map, const Selection& objects, double factor, std::optional<double> centre) {
    const std::optional<Interval> extent = xExtentOf(map, objects);
    if (!extent) return {};
    const double middle =
        std::clamp<double>(centre.value_or(std::round(extent->from + extent->to) / 2), 0, fieldWidth);
    for (const double x : {extent->from, extent->to}) {
        const double offset = std::clamp<double>(std::round(x), 0, fieldWidth) - middle;
        if (const double room = offset * factor > 0 ? fieldWidth - middle : middle;
            std::abs(offset * factor) > room)
            factor = std::copysign(room / offset, factor);
    }
    if (factor == 1) return {};
    const auto scaled = [&](double x) {
        return std::clamp<double>(middle + (x - middle) * factor, 0, fieldWidth);
    };
    return changeObjects(map, objects, [&](Draft& draft) {
        if (factor == -1) return flip(draft, map, std::round(2 * middle));
        if (draft.kind != ObjectKind::Stream)
            return draft.mapX([&](double x) { return std::round(scaled(x)); }, map.header().version);
        SpanShape shape = shapeOfDraft(draft, map);
        for (Knot& knot : shape.drawing.knots) knot.x = scaled(knot.x);
        solve(draft, map, std::move(shape));
    });
}

Edit scaleTime(const Map& map, const Selection& objects, double factor) {
    if (objects.empty() || !(factor > 0) || factor == 1) return {};
    const Beat first = startsOf(map, objects).start;
    const auto scaled = [&](Beat beat) { return first + Beats{(beat - first).count * factor}; };
    return changeObjects(map, objects, [&](Draft& draft) {
        const BeatSpan was = map.spanOf(draft.id);
        putAt(draft, map, was, {scaled(was.start), scaled(was.end)});
        if (draft.kind != ObjectKind::Stream) return;
        SpanShape shape = shapeOfDraft(draft, map);
        shape.beats *= factor;
        solve(draft, map, std::move(shape));
    });
}

} // namespace tactus::osu
