#include "editor-core/catch/edits/lines.h"

#include "editor-core/document/text.h"

namespace tactus::osu {
namespace {

constexpr Place afterAllLines = std::numeric_limits<Place>::max();

Place lastWrittenBefore(const Document& document, Place place) {
    for (auto slot = document.order().lowerBound({place}); slot != document.order().begin();) {
        if (!trimmed(document.line((--slot)->id).text()).empty()) return slot->place;
    }
    return 0;
}

/// Before the storyboard, whose lines belong together.
Place firstBreakAnchor(PatchBuilder& patch, const Map& map) {
    const auto events = std::ranges::find(map.sections(), Section::Events, &Map::SectionStart::section);
    if (events == map.sections().end()) return sectionEnd(patch, map, Section::Events);
    const Place end = sectionEnd(patch, map, Section::Events);
    for (const Line& line : map.document().lines(events->place)) {
        if (line.place > end) break;
        if (line.text().starts_with("//Break Periods")) return line.place;
        if (line.text().starts_with("//Storyboard") ||
            parseEvent(line.text(), 0).kind >= EventLine::Kind::Sprite)
            return map.document().placeBefore(line.place);
    }
    return end;
}

} // namespace

Place sectionEnd(PatchBuilder& patch, const Map& map, Section section) {
    const std::vector<Map::SectionStart>& starts = map.sections();
    const auto endBefore = [&](auto next) {
        return lastWrittenBefore(map.document(), next == starts.end() ? afterAllLines : next->place);
    };
    if (const auto found = std::ranges::find(starts, section, &Map::SectionStart::section);
        found != starts.end())
        return endBefore(std::next(found));

    const Place anchor = endBefore(std::ranges::find_if(starts, [&](const Map::SectionStart& start) {
        return start.section > section && start.section != Section::Other;
    }));
    if (anchor != 0) patch.insertAfter(anchor, "");
    patch.insertAfter(anchor, fmt::format("[{}]", nameOf(section)));
    return anchor;
}

std::vector<LineId> writeTimed(PatchBuilder& patch, const Map& map, const TimeIndex& index, Section section,
                               const std::vector<TimedText>& lines) {
    if (lines.empty()) return {};
    return writeInTimeOrder(patch, index, lines, index.empty() ? sectionEnd(patch, map, section) : 0);
}

Edit writeKey(const Map& map, Key key, std::string_view value) {
    PatchBuilder patch(map.document());
    if (const LineId id = map.header().lineOf(key); id != LineId::None) {
        std::string text(map.textOf(id));
        const std::string_view old = parseKey(text, sectionOf(key)).value;
        if (old.empty())
            text = old == value ? text : keyText(key, value);
        else
            text.replace(old.data() - text.data(), old.size(), value);
        patch.replace(id, text);
    } else if (!value.empty()) {
        patch.insertAfter(sectionEnd(patch, map, sectionOf(key)), keyText(key, value));
    }
    return {patch.build()};
}

TimedText pointText(const Map& map, const TimingPoint& point, LineId id) {
    const TimedLine was{map.timing()[id].time, map.document().line(id).place, id};
    // A red point goes ahead of the green ones at its time.
    const bool goesFirst = point.isRed && (id == LineId::None || was.time != point.time);
    return {was, goesFirst ? std::nextafter(point.time, -endOfTime) : point.time,
            timingText(point, map.textOf(id), map.header().timingDefaults)};
}

Edit writePoints(const Map& map, const std::vector<TimedText>& points, const std::vector<LineId>& removed) {
    PatchBuilder patch(map.document());
    for (const LineId id : removed) patch.remove(id);
    writeTimed(patch, map, map.timing().order(), Section::TimingPoints, points);
    return {patch.build()};
}

Edit writeBreaks(const Map& map, const std::vector<Break>& breaks, const std::vector<LineId>& removed) {
    PatchBuilder patch(map.document());
    for (const LineId id : removed) patch.remove(id);
    if (breaks.empty()) return {patch.build()};

    const double shift = timeShiftOf(map.header().version);
    const auto keyOf = [&](LineId id) {
        return TimedLine{parseEvent(map.textOf(id), shift).start, map.document().line(id).place, id};
    };
    std::vector<TimedLine> keys;
    keys.reserve(map.breaks().size());
    for (const Break& pause : map.breaks()) keys.push_back(keyOf(pause.line));
    TimeIndex index;
    index.update({}, std::move(keys));

    std::vector<TimedText> lines;
    for (const Break& pause : breaks) {
        Cells cells(pause.line == LineId::None ? "2" : map.textOf(pause.line));
        cells.setNumber(1, pause.start - shift);
        cells.setNumber(2, pause.end - shift);
        lines.push_back({keyOf(pause.line), pause.start, cells.text()});
    }
    writeInTimeOrder(patch, index, lines, index.empty() ? firstBreakAnchor(patch, map) : 0);
    return {patch.build()};
}

Edit writeBookmarks(const Map& map, std::vector<double> times) {
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    if (times == map.header().bookmarks) return {};
    if (!times.empty()) return writeKey(map, Key::Bookmarks, fmt::format("{:.0f}", fmt::join(times, ",")));
    PatchBuilder patch(map.document());
    patch.remove(map.header().lineOf(Key::Bookmarks));
    return {patch.build()};
}

void Rehearsal::apply(Edit edit) {
    if (edit.selection) m_selection = std::move(edit.selection);
    if (edit.patch.empty()) return;
    for (const Line& line : edit.patch.removed) m_touched.push_back(line.id);
    for (const Line& line : edit.patch.inserted) m_touched.push_back(line.id);
    m_map.apply(std::move(edit.patch));
}

Edit Rehearsal::finish() {
    Patch patch;
    for (const LineId id : Selection(std::move(m_touched))) {
        const Line& before = m_original.document().line(id);
        const Line& after = m_map.document().line(id);
        if (before.place == after.place && before.bytes() == after.bytes()) continue;
        if (before.id == id) patch.removed.push_back(before);
        if (after.id == id) patch.inserted.push_back(after);
    }
    return {std::move(patch), std::move(m_selection)};
}

} // namespace tactus::osu
