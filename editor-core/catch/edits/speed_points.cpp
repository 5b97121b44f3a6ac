#include "editor-core/catch/edits/speed_points.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// The old client misreads a green point before the first red one, so the grid is begun earlier.
TimingPoint earlierRed(const TimingTable& timing, double time) {
    const TimingPoint& first = timing.redAt(time);
    const double bar = first.beatLength() * first.meter;
    TimingPoint red =
        timing.stateAt(time).continuedAt(first.time - std::ceil((first.time - time) / bar) * bar);
    // Printing must not round it past the point that it is for.
    red.time = std::min(time, std::floor(red.time * 1e6) / 1e6);
    red.isRed = true;
    red.beatField = first.beatLength();
    red.meter = first.meter;
    return red;
}

/// Goes through the sites in time order, carrying the speed that is then in force.
class SpeedSweep {
public:
    SpeedSweep(const Map& map, SpeedChanges changes)
        : m_map(map), m_timing(map.timing()), m_changes(std::move(changes)) {}

    void writeTo(PatchBuilder& patch) {
        for (auto site = m_changes.sites.begin(); site != m_changes.sites.end(); ++site) {
            const double time = site->first;
            m_speed = settle(time, site->second, patch);
            m_speedEnd = m_timing.nextTime(time);
            const auto next = std::next(site);
            if (!isSameSpeed(m_speed, m_timing.speedAt(time)))
                protectNextStream(
                    time, std::min(m_speedEnd, next == m_changes.sites.end() ? endOfTime : next->first));
        }
        writeTimed(patch, m_map, m_timing.order(), Section::TimingPoints, m_points);
    }

private:
    /// Returns the speed from then on.
    double settle(double time, const SpeedSite& site, PatchBuilder& patch) {
        const double oldUnder = m_timing.stateUnder(time).speed();
        const bool isCarried = time <= m_speedEnd && between(m_timing.reds(), time, time).empty();
        const double under = isCarried ? m_speed : oldUnder;
        const std::optional<double> wanted =
            isSpeedHeld(m_map, time, m_changes.released) ? m_timing.speedAt(time) : site.wanted;

        const LineId green = m_timing.greenAt(time);
        if (green == LineId::None) {
            if (wanted && !isSameSpeed(*wanted, under)) add(time, *wanted);
            return wanted.value_or(under);
        }
        TimingPoint point = m_timing[green];
        // One that did nothing before is not ours to remove.
        const bool isStreamsOwn = m_timing.setsSpeedAlone(time) && !isSameSpeed(point.speed(), oldUnder);
        const double speed = wanted.value_or(isStreamsOwn || site.wasDrawn ? under : point.speed());
        if (isStreamsOwn && isSameSpeed(speed, under)) {
            patch.remove(green);
        } else if (!isSameSpeed(speed, point.speed())) {
            point.setSpeed(speed);
            m_points.push_back(pointText(m_map, point, green));
        }
        return speed;
    }

    void add(double time, double speed) {
        if (m_points.empty() && m_timing.lineAt(time) == LineId::None)
            m_points.push_back(pointText(m_map, earlierRed(m_timing, time)));
        TimingPoint green = m_timing.stateAt(time).continuedAt(time);
        green.setSpeed(speed);
        m_points.push_back(pointText(m_map, green));
    }

    void protectNextStream(double after, double upTo) {
        const TimeIndex& streams = m_map.objects().streams();
        for (auto stream = firstAfter(streams, after); stream != streams.end() && stream->time <= upTo;
             ++stream) {
            if (m_changes.released.contains(stream->id)) continue;
            m_changes.sites.try_emplace(stream->time);
            return;
        }
    }

    const Map& m_map;
    const TimingTable& m_timing;
    SpeedChanges m_changes;
    std::vector<TimedText> m_points;
    /// Since the last site, and until the next point.
    double m_speed = 1;
    double m_speedEnd = -endOfTime;
};

} // namespace

double speedWithoutOwnPoint(const TimingTable& timing, double time) {
    return (timing.setsSpeedAlone(time) ? timing.stateUnder(time) : timing.stateAt(time)).speed();
}

bool isSpeedHeld(const Map& map, double time, const Selection& released) {
    return std::ranges::any_of(between(map.objects().streams(), time, time),
                               [&](const TimedLine& stream) { return !released.contains(stream.id); });
}

void writeSpeedPoints(PatchBuilder& patch, const Map& map, SpeedChanges changes) {
    SpeedSweep(map, std::move(changes)).writeTo(patch);
}

Edit restoreSpeeds(const Map& map, const Map& before, double factor) {
    return restoreSpeeds(map, before, [factor](double /*time*/) { return factor; });
}

Edit restoreSpeeds(const Map& map, const Map& before, const std::function<double(double)>& factorAt) {
    // In taiko and mania a speed is also the scrolling, which is the mapper's to set.
    if (!map.playsAsCatch()) return {};
    SpeedChanges changes;
    std::vector<LineId> released;
    for (const TimedLine& stream : map.objects().streams()) {
        const double old = before.timing().speedAt(before.objects()[stream.id].time);
        const double wanted = std::clamp(old * factorAt(stream.time), leastSpeed, mostSpeed);
        if (isSameSpeed(wanted, map.timing().speedAt(stream.time))) continue;
        changes.sites[stream.time].wanted = wanted;
        released.push_back(stream.id);
    }
    changes.released = Selection(std::move(released));
    PatchBuilder patch(map.document());
    writeSpeedPoints(patch, map, std::move(changes));
    return {patch.build()};
}

} // namespace tactus::osu
