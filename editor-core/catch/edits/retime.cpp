#include "editor-core/catch/edits/retime.h"

#include "editor-core/catch/edits/drafts.h"
#include "editor-core/catch/edits/speed_points.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// Takes times from one grid to the other. The red points have the same ids in both.
class Regridder {
public:
    Regridder(const TimingTable& before, const TimingTable& after) : m_before(before), m_after(after) {}

    /// For what stands on a tick.
    double onTick(double time) const { return moved(time, m_before.tickNear(time)); }
    double offTick(double time) const { return std::round(moved(time, time)); }

    double green(double time) const {
        const LineId red = m_before.redLineAt(time);
        return m_before[red].time == time ? m_after[red].time : onTick(time);
    }

private:
    double moved(double time, double meant) const {
        const LineId red = m_before.redLineAt(meant);
        const TimingPoint& from = m_before[red];
        const TimingPoint& to = m_after[red];
        const double shift = std::round(to.time - from.time);
        // A shift by whole ms keeps each time's own rounding.
        if (from.beatLength() == to.beatLength() && std::abs(to.time - from.time - shift) < 1e-6)
            return time + shift;
        return m_after.wholeTime(to.time + (meant - from.time) / from.beatLength() * to.beatLength());
    }

    const TimingTable& m_before;
    const TimingTable& m_after;
};

void addMovedGreens(std::vector<TimedText>& lines, const Map& map, const Regridder& regrid) {
    for (const TimedLine& line : map.timing().greens()) {
        TimingPoint point = map.timing()[line.id];
        point.time = regrid.green(line.time);
        if (point.time != line.time) lines.push_back(pointText(map, point, line.id));
    }
}

Edit moveObjects(const Map& map, const Regridder& regrid) {
    std::vector<Draft> drafts;
    for (const TimedLine& line : map.objects().order()) {
        const MapObject& object = map.objects()[line.id];
        const double time = regrid.onTick(object.time);
        const double endTime =
            object.kind == ObjectKind::Shower ? regrid.onTick(object.endTime) : object.endTime;
        if (time == object.time && endTime == object.endTime) continue;
        Draft& draft = drafts.emplace_back(draftOf(map, line.id));
        draft.time = time;
        draft.endTime = endTime;
    }
    return writeObjectsAlone(map, std::move(drafts));
}

Edit moveBreaks(const Map& map, const Regridder& regrid) {
    std::vector<Break> moved;
    for (const auto& [start, end, line] : map.breaks()) {
        const Break pause{regrid.offTick(start), std::max(regrid.offTick(start), regrid.offTick(end)), line};
        if (pause.start != std::round(start) || pause.end != std::round(end)) moved.push_back(pause);
    }
    return writeBreaks(map, moved);
}

} // namespace

Edit retime(const Map& map, const std::map<LineId, TimingPoint>& reds, Following following) {
    std::vector<TimedText> lines;
    lines.reserve(reds.size());
    for (const auto& [id, point] : reds) lines.push_back(pointText(map, point, id));
    if (following == Following::KeepTimes) return writePoints(map, lines);

    Map newGrid = map;
    newGrid.apply(writePoints(map, lines).patch);
    const Regridder regrid(map.timing(), newGrid.timing());
    // All points in one go, so that those that move together keep their order in the file.
    addMovedGreens(lines, map, regrid);

    Rehearsal rehearsal(map);
    const Map& now = rehearsal.map();
    rehearsal.apply(writePoints(map, lines));
    rehearsal.apply(moveObjects(now, regrid));
    // Rounding, or spilling into the next section, may have put a stream under another point.
    rehearsal.apply(restoreSpeeds(now, map));
    rehearsal.apply(moveBreaks(now, regrid));

    std::vector<double> bookmarks = map.header().bookmarks;
    for (double& time : bookmarks) time = regrid.onTick(time);
    if (bookmarks != map.header().bookmarks) rehearsal.apply(writeBookmarks(now, std::move(bookmarks)));
    if (const std::optional<double> preview = map.header().previewTime;
        preview && regrid.onTick(*preview) != *preview) {
        const double written = regrid.onTick(*preview) - timeShiftOf(map.header().version);
        rehearsal.apply(writeKey(now, Key::PreviewTime, numberText(std::max(written, 0.0))));
    }
    return rehearsal.finish();
}

} // namespace tactus::osu
