#include "editor-core/catch/edits/drafts.h"

#include "editor-core/catch/edits/solver.h"
#include "editor-core/catch/edits/speed_points.h"
#include "editor-core/document/text.h"

namespace tactus::osu {
namespace {

void putTimesInCells(Draft& draft, const Map& map) {
    const MapObject& old = map.objects()[draft.id];
    const double shift = timeShiftOf(map.header().version);
    const bool isNew = draft.id == LineId::None;
    if (isNew || draft.time != old.time) draft.cells.setNumber(cell::time, draft.time - shift);
    if (draft.kind != ObjectKind::Shower || (!isNew && draft.endTime == old.endTime)) return;
    // A hold's end shares its cell with the sample.
    Cells end(draft.cells[cell::end], ':');
    end.setNumber(0, std::max(draft.time, draft.endTime) - shift);
    draft.cells.set(cell::end, end.text());
}

/// Keeps the drawings' comments in step with their streams.
class DrawingWriter {
public:
    explicit DrawingWriter(const Map& map) : m_map(map), m_shift(timeShiftOf(map.header().version)) {}

    void write(const Draft& draft, std::string_view text) {
        const LineId old = claim(draft.id);
        if (!draft.drawing) {
            if (old != LineId::None) m_removed.push_back(old);
            return;
        }
        const ObjectLine stream = parseObject(text, m_map.header().version);
        m_lines.push_back({{m_map.objects()[draft.id].time, m_map.document().line(old).place, old},
                           stream.time,
                           drawingText({stream.time, shapeChecksum(stream), *draft.drawing}, m_shift)});
    }

    void remove(LineId object) { write({.id = object}, {}); }

    void writeTo(PatchBuilder& patch) const {
        for (const LineId id : m_removed) patch.remove(id);
        writeTimed(patch, m_map, m_map.drawings(), Section::Editor, m_lines);
    }

private:
    /// The stream's comment, or a stale one that can be no other's.
    LineId claim(LineId object) {
        const MapObject& stream = m_map.objects()[object];
        if (stream.kind != ObjectKind::Stream) return LineId::None;
        const auto comments = between(m_map.drawings(), stream.time, stream.time);
        if (comments.empty()) return LineId::None;
        const bool isAlone =
            std::ranges::distance(between(m_map.objects().streams(), stream.time, stream.time)) == 1;
        LineId line = drawingLineOf(m_map, object);
        if (line == LineId::None && isAlone) line = comments.front().id;
        return isAlone || m_claimed.insert(line).second ? line : LineId::None;
    }

    const Map& m_map;
    double m_shift;
    std::vector<TimedText> m_lines;
    std::vector<LineId> m_removed;
    std::set<LineId> m_claimed;
};

/// Streams that start together share one speed, so a newcomer is solved again at the speed there.
SpeedChanges settleSpeeds(const Map& map, std::vector<Draft>& drafts, const std::vector<LineId>& removed) {
    const auto keepsSpeed = [&](const Draft& draft) {
        const MapObject& old = map.objects()[draft.id];
        return old.kind == draft.kind && old.time == draft.time &&
               isSameSpeed(draft.speed, map.timing().speedAt(old.time));
    };
    SpeedChanges changes;
    std::vector<LineId> released;
    const auto release = [&](LineId id) {
        released.push_back(id);
        changes.sites[map.objects()[id].time].wasDrawn = drawingLineOf(map, id) != LineId::None;
    };
    const auto isStream = [&](LineId id) { return map.objects()[id].kind == ObjectKind::Stream; };
    for (const LineId id : removed) {
        if (isStream(id)) release(id);
    }
    for (const Draft& draft : drafts) {
        if (isStream(draft.id) && !keepsSpeed(draft)) release(draft.id);
    }
    changes.released = Selection(std::move(released));

    for (Draft& draft : drafts) {
        if (draft.kind != ObjectKind::Stream || keepsSpeed(draft)) continue;
        std::optional<double>& wanted = changes.sites[draft.time].wanted;
        if (isSpeedHeld(map, draft.time, changes.released)) wanted = map.timing().speedAt(draft.time);
        if (!wanted) wanted = draft.speed;
        if (!isSameSpeed(*wanted, draft.speed)) solve(draft, map, shapeOfDraft(draft, map), wanted);
    }
    return changes;
}

Edit writeAll(const Map& map, std::vector<Draft> drafts, const std::vector<LineId>& removed,
              SpeedChanges speeds) {
    DrawingWriter drawings(map);
    std::vector<TimedText> lines;
    lines.reserve(drafts.size());
    for (Draft& draft : drafts) {
        putTimesInCells(draft, map);
        lines.push_back({map.keyOf(draft.id), draft.time, draft.cells.text()});
        drawings.write(draft, lines.back().text);
    }
    PatchBuilder patch(map.document());
    for (const LineId id : removed) {
        drawings.remove(id);
        patch.remove(id);
    }
    // In the order of their sections, in case those have to be made.
    drawings.writeTo(patch);
    writeSpeedPoints(patch, map, std::move(speeds));
    std::vector<LineId> ids = writeTimed(patch, map, map.objects().order(), Section::HitObjects, lines);
    const bool addsAny = std::ranges::find(drafts, LineId::None, &Draft::id) != drafts.end();
    return {patch.build(), addsAny ? std::optional(Selection(std::move(ids))) : std::nullopt};
}

} // namespace

void Draft::setSpans(int count) {
    const std::size_t oldTail = spans();
    cells.setNumber(cell::spans, count);
    for (const std::size_t list : {cell::edgeSounds, cell::edgeSets}) {
        if (cells[list].empty() || oldTail == std::size_t(count)) continue;
        Cells edges(cells[list], '|');
        const std::string_view silent = list == cell::edgeSounds ? "0" : "0:0";
        const std::string tail(oldTail < edges.size() ? edges[oldTail] : silent);
        edges.resize(std::min(oldTail, edges.size()));
        edges.resize(count + 1, silent);
        edges.set(count, tail);
        cells.set(list, edges.text());
    }
}

void Draft::mapX(const std::function<double(double)>& moved, int version) {
    if (kind == ObjectKind::Shower) return;
    const auto change = [&](Cells& holder) {
        // A curve's letter is no coordinate.
        if (const std::optional<float> x = parseCoordinate(holder[0], version); x && moved(*x) != *x)
            holder.setNumber(0, std::clamp(moved(*x), -largestCoordinate, largestCoordinate), 4);
    };
    change(cells);
    if (kind != ObjectKind::Stream) return;
    Cells path(cells[cell::path], '|');
    for (std::size_t i = 1; i < path.size(); ++i) {
        Cells point(path[i], ':');
        change(point);
        path.set(i, point.text());
    }
    cells.set(cell::path, path.text());
    if (!drawing) return;
    for (Knot& knot : drawing->knots) knot.x = moved(knot.x);
}

Draft draftOf(const Map& map, LineId object) {
    const MapObject& old = map.objects()[object];
    Draft draft{object, old.kind, old.time, old.endTime, Cells(map.textOf(object))};
    if (old.kind != ObjectKind::Stream) return draft;
    draft.speed = map.timing().speedAt(old.time);
    if (const LineId comment = drawingLineOf(map, object); comment != LineId::None)
        draft.drawing = parseDrawing(map.textOf(comment), 0)->drawing;
    return draft;
}

Draft newDraft(ObjectKind kind, double time, double x, const Style& style) {
    const std::string sets = fmt::format("{}:{}", int(style.normalSet), int(style.additionSet));
    const auto line = [&](int type, int hitSound, std::string_view middle) {
        return Cells(
            fmt::format("{},192,0,{},{},{}{}:0:0:", std::lround(std::clamp<double>(x, 0, fieldWidth)),
                        type | (style.newCombo ? typeBit::newCombo : 0), hitSound, middle, sets));
    };
    Draft draft{.kind = kind, .time = time, .endTime = time};
    if (kind == ObjectKind::Fruit)
        draft.cells = line(typeBit::circle, style.additions, "");
    else if (kind == ObjectKind::Shower)
        draft.cells = line(typeBit::spinner, style.additions, "0,");
    else
        draft.cells = line(typeBit::slider, 0, fmt::format("L,1,0,{0}|0,{1}|{1},", style.additions, sets));
    return draft;
}

LineId drawingLineOf(const Map& map, LineId stream) {
    const double time = map.objects()[stream].time;
    for (const TimedLine& line : between(map.drawings(), time, time)) {
        if (parseDrawing(map.textOf(line.id), 0)->checksum == shapeChecksum(map.objectLine(stream)))
            return line.id;
    }
    return LineId::None;
}

std::vector<LineId> replacedBy(const Map& map, const std::vector<Draft>& drafts) {
    std::vector<LineId> found;
    std::vector<LineId> rewritten;
    for (const Draft& draft : drafts) {
        rewritten.push_back(draft.id);
        if (draft.id != LineId::None) continue;
        for (const TimedLine& line :
             between(map.objects().order(), draft.time - sameMoment, draft.time + sameMoment))
            found.push_back(line.id);
    }
    std::vector<LineId> replaced;
    std::ranges::set_difference(Selection(std::move(found)), Selection(std::move(rewritten)),
                                std::back_inserter(replaced));
    return replaced;
}

Edit writeObjects(const Map& map, std::vector<Draft> drafts, const std::vector<LineId>& removed) {
    if (!map.playsAsCatch()) return {};
    SpeedChanges speeds = settleSpeeds(map, drafts, removed);
    return writeAll(map, std::move(drafts), removed, std::move(speeds));
}

Edit writeObjectsAlone(const Map& map, std::vector<Draft> drafts) {
    return writeAll(map, std::move(drafts), {}, {});
}

Edit changeObjects(const Map& map, const Selection& objects, const std::function<void(Draft&)>& change) {
    std::vector<Draft> drafts;
    drafts.reserve(objects.size());
    for (const LineId id : map.inOrder(objects)) change(drafts.emplace_back(draftOf(map, id)));
    return writeObjects(map, std::move(drafts));
}

} // namespace tactus::osu
