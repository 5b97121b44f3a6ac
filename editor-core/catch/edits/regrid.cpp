#include "editor-core/catch/edits/speed_points.h"

#include <cmath>

namespace tactus::osu {
namespace {

TimingPoint redPointFor(const TimingTable& timing, const TempoSection& section, double time) {
    TimingPoint red = timing.stateAt(time).continuedAt(time);
    red.isRed = true;
    red.beatField = std::clamp(section.beatLength.milliseconds(), shortestBeat, longestBeat);
    red.meter = section.meter;
    return red;
}

} // namespace

Edit Map::setTempo(const TempoMap& tempo) const {
    // The game wants no object or green point before the first red one, so that goes back by whole bars.
    double earliest = m_objects.order().empty() ? endOfTime : m_objects.order().front().time;
    if (!m_timing.greens().empty()) earliest = std::min(earliest, m_timing.greens().front().time);
    if (m_timing.reds().size() > 1) earliest = std::min(earliest, std::next(m_timing.reds().begin())->time);

    std::vector<TimedText> lines;
    std::set<double> redTimes;
    for (const TempoSection& section : tempo.sections()) {
        double time = mapTime(section.start);
        const double bar = section.beatLength.milliseconds() * section.meter;
        if (lines.empty() && time > earliest) time -= bar * std::ceil((time - earliest) / bar);
        if (redTimes.insert(std::round(time)).second)
            lines.push_back(pointText(*this, redPointFor(m_timing, section, std::round(time))));
    }

    std::vector<LineId> removed;
    const TimingPoint* before = nullptr;
    for (const TimedLine& line : m_timing.order()) {
        const TimingPoint& point = m_timing[line.id];
        const TimingPoint* const last = std::exchange(before, &point);
        if (!point.isRed) continue;
        removed.push_back(line.id);
        // An old red point may also have changed the sound or started a kiai.
        if (last != nullptr && !point.soundsLike(*last) && !redTimes.contains(point.time) &&
            m_timing.greenAt(point.time) == LineId::None)
            lines.push_back(pointText(*this, point.continuedAt(point.time)));
    }
    Rehearsal rehearsal(*this);
    rehearsal.apply(writePoints(*this, lines, removed));
    // So that each stream lasts as long as it did.
    rehearsal.apply(restoreSpeeds(rehearsal.map(), *this, [&](double time) {
        return rehearsal.map().timing().redAt(time).beatLength() / m_timing.redAt(time).beatLength();
    }));
    return rehearsal.finish();
}

} // namespace tactus::osu
