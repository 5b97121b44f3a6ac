#include "editor-core/catch/edits/guests.h"

// Copied objects travel as a small map of their own, with the timing that gives them their beats.
namespace tactus::osu {
namespace {

/// The red points from the first object to the last end, and the points that the streams start under.
std::vector<TimedLine> pointsBehind(const Map& map, const std::vector<LineId>& objects) {
    const TimingTable& timing = map.timing();
    std::vector<LineId> ids{timing.redLineAt(map.objects()[objects.front()].time)};
    double end = -endOfTime;
    for (const LineId id : objects) {
        const MapObject& object = map.objects()[id];
        end = std::max(end, object.endTime);
        if (object.kind == ObjectKind::Stream) ids.push_back(timing.lineAt(object.time));
    }
    for (const TimedLine& red : between(timing.reds(), map.objects()[objects.front()].time, end + sameMoment))
        ids.push_back(red.id);

    std::vector<TimedLine> points;
    for (const LineId id : Selection(std::move(ids))) {
        if (id != LineId::None) points.push_back({timing[id].time, map.document().line(id).place, id});
    }
    std::sort(points.begin(), points.end());
    return points;
}

} // namespace

std::string Map::copy(const Selection& events) const {
    const std::vector<LineId> ids = inOrder(events);
    if (ids.empty()) return {};
    std::string text = fmt::format(
        "osu file format v{}\n\n[Difficulty]\nSliderMultiplier:{}\nSliderTickRate:{}\n\n[TimingPoints]\n",
        header().version, header().difficulty.sliderMultiplier, header().difficulty.tickRate);
    const auto add = [&](LineId id) { (text += textOf(id)) += '\n'; };
    for (const TimedLine& point : pointsBehind(*this, ids)) add(point.id);
    text += "\n[HitObjects]\n";
    for (const LineId id : ids) {
        const LineId drawing =
            m_objects[id].kind == ObjectKind::Stream ? drawingLineOf(*this, id) : LineId::None;
        if (drawing != LineId::None) add(drawing);
        add(id);
    }
    return text;
}

Result<Edit> Map::paste(std::string_view text, Beat at) const {
    if (!playsAsCatch()) return failure("Objects cannot be pasted into a taiko or mania map.");
    const Result<std::unique_ptr<Map>> read = fromBytes(std::string(text));
    if (!read || (*read)->objects().order().empty() || !(*read)->playsAsCatch())
        return failure("The clipboard holds no catch objects.");
    const Map& source = **read;

    const Beats distance = at - source.beatOf(source.objects().order().front().time);
    std::vector<Draft> drafts;
    drafts.reserve(source.objects().order().size());
    for (const TimedLine& line : source.objects().order()) {
        const BeatSpan span = source.spanOf(line.id);
        drafts.push_back(guestDraft(*this, source, line.id, wholeTimeOf(span.start + distance)));
        drafts.back().endTime = wholeTimeOf(span.end + distance);
    }
    const std::vector<LineId> replaced = replacedBy(*this, drafts);
    return writeObjects(*this, std::move(drafts), replaced);
}

} // namespace tactus::osu
