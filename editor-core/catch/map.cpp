#include "editor-core/catch/map.h"

#include "editor-core/catch/files/names.h"

namespace tactus::osu {

std::string Map::songName() const {
    return staysInFolder(header()[Key::AudioFilename]) ? header()[Key::AudioFilename] : "";
}

std::string Map::backgroundName() const {
    return staysInFolder(header().background) ? header().background : "";
}

std::string Map::fileName() const {
    return mapFileName(header());
}

Section Map::sectionAt(Place place) const {
    const auto next = std::ranges::upper_bound(m_sections, place, {}, &SectionStart::place);
    return next == m_sections.begin() ? Section::General : std::prev(next)->section;
}

std::vector<LineId> Map::inOrder(const Selection& objects) const {
    std::vector<TimedLine> keys;
    keys.reserve(objects.size());
    for (const LineId id : objects) {
        if (roleOf(id) == LineRole::Object) keys.push_back(keyOf(id));
    }
    if (!std::is_sorted(keys.begin(), keys.end())) std::sort(keys.begin(), keys.end());
    std::vector<LineId> ids(keys.size());
    std::ranges::transform(keys, ids.begin(), &TimedLine::id);
    return ids;
}

Pace Map::paceAt(double time) const {
    return paceOf(header(), m_timing.redAt(time).beatLength(), m_timing.speedAt(time));
}

std::vector<Beat> Map::bookmarks() const {
    std::vector<Beat> beats(header().bookmarks.size());
    std::ranges::transform(header().bookmarks, beats.begin(), [&](double time) { return beatOf(time); });
    return beats;
}

BeatSpan Map::spanOf(LineId event) const {
    const MapObject& object = m_objects[event];
    const Beat start = beatOf(object.time);
    return {start, object.endTime > object.time ? std::max(start, beatOf(object.endTime)) : start};
}

std::vector<LineId> Map::eventsIn(TimeSpan span) const {
    std::vector<LineId> ids;
    if (!playsAsCatch()) return ids;
    // An object on a tick at the span's edge may be written on the wrong side of it.
    constexpr double rounding = 2;
    const double from = mapTime(span.start - instant);
    const double to = mapTime(span.end + instant);
    const auto isInside = [&](double time) { return from <= time && time <= to; };
    for (const TimedLine& line : between(m_objects.order(), from - rounding, to + rounding)) {
        if (isInside(line.time) || isInside(m_timing.tickNear(line.time))) ids.push_back(line.id);
    }
    return ids;
}

std::size_t Map::countBefore(Seconds time) const {
    const TimeIndex& order = m_objects.order();
    return playsAsCatch() ? order.indexOf(order.lowerBound({mapTime(time - instant)})) : 0;
}

std::optional<TimeSpan> Map::extent() const {
    const TimeIndex& order = m_objects.order();
    if (order.empty() || !playsAsCatch()) return std::nullopt;
    return TimeSpan{songTime(order.front().time), songTime(order.back().time)};
}

} // namespace tactus::osu
