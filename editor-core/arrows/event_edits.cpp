#include "editor-core/arrows/event_edits.h"

#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"

#include <cmath>
#include <set>

namespace tactus::arrows {
namespace {

/// The beat as it will be written, so that the line is sorted by what it says.
double asWritten(double beat) {
    return std::nearbyint(std::clamp(beat, -mostBeats, mostBeats) * 1e6) / 1e6;
}

bool hasSide(const Event& event) {
    return event.kind == EventKind::Arrow && event.direction != Direction::Unknown;
}

TimedLine indexEntry(const Level& level, LineId id) {
    return {level.event(id).beat, level.document().line(id).place, id};
}

/// The first event at `beat` that `matches` holds for, or `None`.
template <class Predicate>
LineId findAt(const Level& level, double beat, Predicate matches) {
    constexpr double rounding = 2e-6;
    for (const TimedLine& line : between(level.events(), beat - rounding, beat + rounding)) {
        if (matches(level.event(line.id))) return line.id;
    }
    return LineId::None;
}

LineId findTwin(const Level& level, const Event& event) {
    return findAt(level, event.beat, [&](Event other) {
        other.beat = event.beat;
        return other == event && !event.hasUnknownName();
    });
}

Edit addLines(const Level& level, const std::vector<TimedText>& lines, std::vector<LineId> alsoSelected) {
    PatchBuilder patch(level.document());
    const std::vector<LineId> added =
        writeInTimeOrder(patch, level.events(), lines, level.document().lastPlace());
    alsoSelected.insert(alsoSelected.end(), added.begin(), added.end());
    return {patch.build(), Selection(std::move(alsoSelected))};
}

/// As many of `wanted` lanes as every selected arrow can move.
int lanesWithinReach(const Level& level, const Selection& events, int wanted) {
    for (const LineId id : events) {
        if (wanted == 0) break;
        if (!hasSide(level.event(id))) continue;
        const int lane = laneOf(level.event(id).direction, level.laneCount());
        wanted = std::clamp(wanted, -lane, level.laneCount() - 1 - lane);
    }
    return wanted;
}

/// Reflects each arrow's side about an axis, given in sixteenths of a turn from up.
Edit reflect(const Level& level, const Selection& events, int axis) {
    return changeEvents(level, events, [&](Event& event) {
        if (hasSide(event)) event.direction = turned(event.direction, axis - 2 * int(event.direction));
    });
}

template <class Key>
Selection sharing(const Level& level, const Selection& events, Key key) {
    std::set<decltype(key(Event{}))> keys;
    for (const LineId id : events) keys.insert(key(level.event(id)));
    return eventsWhere(level, [&](const Event& event) { return keys.contains(key(event)); });
}

} // namespace

int laneOf(Direction direction, int laneCount) {
    return int(direction) * laneCount / 8;
}

Direction directionOfLane(int lane, int laneCount) {
    return Direction(lane * 8 / laneCount);
}

Edit changeEvents(const Level& level, const Selection& events, const std::function<void(Event&)>& change) {
    std::vector<TimedText> lines;
    lines.reserve(events.size());
    for (const LineId id : events) {
        const Event& before = level.event(id);
        Event after = before;
        change(after);
        if (after.beat != before.beat) after.beat = asWritten(after.beat);
        if (after == before) continue;
        lines.push_back(
            {indexEntry(level, id), after.beat, rewritten(level.document().line(id).text(), after)});
    }
    PatchBuilder patch(level.document());
    writeInTimeOrder(patch, level.events(), lines, 0);
    return {patch.build()};
}

Edit place(const Level& level, Event event, Beat at) {
    event.beat = asWritten(level.writtenBeatOf(at));
    if (const LineId twin = findTwin(level, event); twin != LineId::None)
        return {.selection = Selection{twin}};

    const LineId occupant = findAt(level, event.beat, [&](const Event& other) {
        return hasSide(event) && hasSide(other) && other.direction == event.direction &&
               catchesOf(other.type).first == catchesOf(event.type).first;
    });
    if (occupant == LineId::None)
        return addLines(level, {{.time = event.beat, .text = eventText(event)}}, {});
    Edit edit = changeEvents(level, {occupant}, [&](Event& old) { old = event; });
    edit.selection = Selection{occupant};
    return edit;
}

Edit rotate(const Level& level, const Selection& events, int lanes) {
    return changeEvents(level, events, [&](Event& event) {
        if (hasSide(event)) event.direction = turned(event.direction, lanes * 8 / level.header().directions);
    });
}

Edit flip(const Level& level, const Selection& events) {
    return reflect(level, events, 4);
}

Selection eventsWhere(const Level& level, const std::function<bool(const Event&)>& matches) {
    std::vector<LineId> ids;
    for (const TimedLine& line : level.events()) {
        if (matches(level.event(line.id))) ids.push_back(line.id);
    }
    return Selection(std::move(ids));
}

Selection sameDirection(const Level& level, const Selection& events) {
    return sharing(level, events, [](const Event& event) { return std::pair(event.kind, event.direction); });
}

Selection sameType(const Level& level, const Selection& events) {
    return sharing(level, events, [](const Event& event) {
        return std::tuple(event.kind, event.type, event.patternType, event.challenge);
    });
}

Edit Level::move(const Selection& events, const Retiming& retiming, double across) const {
    const int lanes = lanesWithinReach(*this, events, int(std::lround(across)));
    return changeEvents(*this, events, [&](Event& event) {
        const Beat start = gridBeatOf(event.beat);
        const Beat moved = retiming(start);
        if (std::abs((moved - start).count) > 1e-9) event.beat = writtenBeatOf(moved);
        if (hasSide(event)) event.direction = turned(event.direction, lanes * 8 / laneCount());
    });
}

Edit Level::remove(const Selection& events) const {
    PatchBuilder patch(document());
    for (const LineId id : events) patch.remove(id);
    return {patch.build()};
}

Edit Level::mirror(const Selection& events) const {
    return reflect(*this, events, 0);
}

Edit Level::reverse(const Selection& events) const {
    // What the player meets is reversed: catches, and blocks by the whole beats that they cover.
    const auto played = [&](const Event& event) {
        const Beat start = gridBeatOf(event.beat);
        if (event.kind != EventKind::Arrow)
            return BeatSpan{start, start + Beats{std::ceil(lengthOf(event).count)}};
        return BeatSpan{start + catchesOf(event.type).first, start + catchesOf(event.type).last()};
    };
    if (events.empty()) return {};
    BeatSpan whole = played(event(*events.begin()));
    for (const LineId id : events) {
        const BeatSpan span = played(event(id));
        whole = {std::min(whole.start, span.start), std::max(whole.end, span.end)};
    }
    return changeEvents(*this, events, [&](Event& event) {
        const BeatSpan span = played(event);
        const Beat start = whole.start + (whole.end - span.end);
        event.beat = writtenBeatOf(gridBeatOf(event.beat) + (start - span.start));
    });
}

std::string Level::copy(const Selection& events) const {
    std::vector<TimedLine> lines;
    for (const LineId id : events) lines.push_back(indexEntry(*this, id));
    std::sort(lines.begin(), lines.end());
    std::string text;
    for (const TimedLine& line : lines) text.append(document().line(line.id).text()) += '\n';
    return text;
}

Result<Edit> Level::paste(std::string_view text, Beat at) const {
    const Result<Document> source = Document::fromBytes(std::string(text));
    if (!source) return failure("The clipboard cannot be pasted: {}.", source.error());

    std::vector<LevelLine> copied;
    for (const Line& line : source->lines()) {
        const LevelLine parsed = parseLine(line.text());
        if (parsed.role == LineRole::Event) copied.push_back(parsed);
        const bool wasMeantAsEvent = indexOfName(kindNames, parsed.cells[1]) < kindNames.size();
        if (parsed.role == LineRole::Unreadable && wasMeantAsEvent)
            return failure("Line {} of the clipboard cannot be read: {}.", source->lineNumber(line.id),
                           excerpt(line.text()));
    }
    if (copied.empty()) return failure("The clipboard holds no level events.");
    if (document().size() + copied.size() > mostLines)
        return failure("A level can have at most {} lines.", mostLines);

    const double first =
        std::ranges::min(copied, {}, [](const LevelLine& line) { return line.event.beat; }).event.beat;
    std::vector<TimedText> lines;
    std::vector<LineId> twins;
    for (LevelLine& line : copied) {
        line.event.beat = asWritten(writtenBeatOf(at + Beats{line.event.beat - first}));
        if (const LineId twin = findTwin(*this, line.event); twin != LineId::None)
            twins.push_back(twin);
        else
            lines.push_back({.time = line.event.beat, .text = eventText(line.event, line.cells)});
    }
    return addLines(*this, lines, std::move(twins));
}

} // namespace tactus::arrows
