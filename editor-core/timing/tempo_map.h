#pragma once

#include "editor-core/timing/units.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tactus {

/// A stretch of steady tempo. The beat and the bar start afresh at its start.
struct TempoSection {
    Seconds start;
    Seconds beatLength{0.5};
    int meter = 4;
    // Worked out by the map.
    Beat firstBeat;
    std::int64_t firstBar = 0;

    bool operator==(const TempoSection&) const = default;
    double bpm() const { return 60 / beatLength.value; }
};

/// The one way between beats and seconds. The first section also holds for all earlier time.
class TempoMap {
public:
    TempoMap() : TempoMap({TempoSection{}}) {}
    /// At least one section, in rising order of start.
    explicit TempoMap(std::vector<TempoSection> sections);

    bool operator==(const TempoMap&) const = default;

    Seconds secondsAt(Beat beat) const;
    TimeSpan secondsOf(BeatSpan span) const { return {secondsAt(span.start), secondsAt(span.end)}; }
    Beat beatAt(Seconds time) const;

    std::span<const TempoSection> sections() const { return m_sections; }
    std::size_t indexAt(Seconds time) const;
    const TempoSection& sectionAt(Seconds time) const { return m_sections[indexAt(time)]; }
    /// The last counts as lasting until `end`.
    const TempoSection& longestSectionUntil(Seconds end) const;
    /// Where a section gives way to the next; infinite for the last.
    Seconds endOf(std::size_t section) const;

private:
    std::vector<TempoSection> m_sections;
};

} // namespace tactus
