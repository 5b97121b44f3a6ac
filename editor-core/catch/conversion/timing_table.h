#pragma once

#include "editor-core/catch/conversion/turnover.h"
#include "editor-core/catch/format/timing_line.h"
#include "editor-core/document/id_table.h"
#include "editor-core/document/time_index.h"
#include "editor-core/timing/tempo_map.h"

namespace tactus::osu {

/// A map's timing points, and what the game takes from them at any map time.
class TimingTable {
public:
    TimingTable() { makeTempo(); }

    const TimingPoint& operator[](LineId id) const { return m_points[id]; }
    const TimeIndex& order() const { return m_order; }
    const TimeIndex& reds() const { return m_reds; }
    const TimeIndex& greens() const { return m_greens; }
    const TempoMap& tempo() const { return *m_tempo; }

    /// The point that sets speed, kiai and samples; `None` before the first.
    LineId lineAt(double time) const;
    /// What is in force, also before the first point.
    TimingPoint stateAt(double time) const;
    /// What would be in force at `time` without the green points that stand exactly there.
    TimingPoint stateUnder(double time) const;
    double speedAt(double time) const { return stateAt(time).speed(); }
    /// Whether the green point at `time` is alone there, and leaves samples and kiai as they were.
    bool setsSpeedAlone(double time) const;
    /// The green point that counts of those exactly at `time`, or `None`.
    LineId greenAt(double time) const;

    /// The point that sets the tempo; `None` only if there is no red point.
    LineId redLineAt(double time) const;
    const TimingPoint& redAt(double time) const { return m_points[redLineAt(time)]; }

    /// The time of the first point, or red point, after `time`; infinite if there is none.
    double nextTime(double time) const;
    double nextRedTime(double time) const;

    /// The tick that a written time stands for. Files hold whole ms, so that is up to 2 ms away; a
    /// time near no tick is returned as it is.
    double tickNear(double time) const;
    /// The whole ms to write for a time. It never falls back across a red point.
    double wholeTime(double time) const;

    // Changes are gathered, and take effect with `finish`.
    void remove(const Line& line);
    void insert(const Line& line, const TimingPoint& point);
    void finish();

private:
    void makeTempo();

    IdTable<TimingPoint> m_points;
    TimeIndex m_order;
    TimeIndex m_reds;
    TimeIndex m_greens;
    std::shared_ptr<const TempoMap> m_tempo;
    Turnover<TimedLine> m_pendingOrder;
    Turnover<TimedLine> m_pendingReds;
    Turnover<TimedLine> m_pendingGreens;
};

/// The first line of an index that is later than `time`.
inline TimeIndex::Iterator firstAfter(const TimeIndex& index, double time) {
    return index.partitionPoint([&](const TimedLine& line) { return line.time <= time; });
}

} // namespace tactus::osu
