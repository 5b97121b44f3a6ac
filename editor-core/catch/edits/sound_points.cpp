#include "editor-core/catch/edits/sound_points.h"

#include "editor-core/catch/edits/lines.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// Goes through the times in order, carrying what is then in force.
class VoiceSweep {
public:
    VoiceSweep(const Map& map, double first)
        : m_map(map), m_timing(map.timing()), m_carried(m_timing.stateAt(std::nextafter(first, -endOfTime))) {
    }

    void settle(double time, const Voicing& voicing) {
        TimingPoint wanted = m_timing.stateAt(time);
        voicing(wanted, time);
        const LineId line = m_timing.lineAt(time);
        const TimingPoint& old = m_timing[line];
        // The first red point cannot start a kiai.
        const bool canHoldIt =
            old.time == time && !(line == m_timing.reds().front().id && wanted.isKiai() && !old.isKiai());
        if (!canHoldIt) {
            if (old.time == time || !wanted.soundsLike(m_carried))
                m_lines.push_back(pointText(m_map, wanted.continuedAt(time)));
        } else if (!old.isRed && becomesNeedless(time, wanted)) {
            m_removed.push_back(line);
        } else if (!wanted.soundsLike(old)) {
            m_lines.push_back(pointText(m_map, wanted, line));
        }
        m_carried = wanted;
    }

    Edit finish() const { return writePoints(m_map, m_lines, m_removed); }

private:
    /// One that did nothing before is not ours to remove.
    bool becomesNeedless(double time, const TimingPoint& wanted) const {
        const TimingPoint under = m_timing.stateUnder(time);
        return std::ranges::distance(between(m_timing.order(), time, time)) == 1 &&
               isSameSpeed(wanted.speed(), under.speed()) && wanted.soundsLike(m_carried) &&
               !m_timing.stateAt(time).soundsLike(under);
    }

    const Map& m_map;
    const TimingTable& m_timing;
    TimingPoint m_carried;
    std::vector<TimedText> m_lines;
    std::vector<LineId> m_removed;
};

} // namespace

Edit revoice(const Map& map, Interval span, std::vector<double> times, const Voicing& voicing) {
    if (map.timing().reds().empty()) return {};
    // No green point may come before the first red one.
    span.from = std::max(span.from, map.timing().reds().front().time);
    if (span.from >= span.to) return {};
    std::ranges::copy(pointTimesIn(map, span), std::back_inserter(times));
    times.push_back(span.from);
    std::erase_if(times, [&](double time) { return time < span.from || time >= span.to; });
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());

    VoiceSweep sweep(map, span.from);
    for (const double time : times) sweep.settle(time, voicing);
    if (std::isfinite(span.to)) sweep.settle(span.to, [](TimingPoint& /*point*/, double /*time*/) {});
    return sweep.finish();
}

std::vector<double> pointTimesIn(const Map& map, Interval span) {
    std::vector<double> times;
    for (const TimedLine& line : between(map.timing().order(), span.from, span.to))
        times.push_back(line.time);
    return times;
}

void takeSamples(TimingPoint& point, const TimingPoint& from) {
    point.sampleSet = from.sampleSet;
    point.sampleIndex = from.sampleIndex;
    point.volume = from.volume;
}

} // namespace tactus::osu
