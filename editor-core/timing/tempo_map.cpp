#include "editor-core/timing/tempo_map.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tactus {

TempoMap::TempoMap(std::vector<TempoSection> sections) : m_sections(std::move(sections)) {
    // A section that overruns its last bar by a rounding error has not begun another.
    constexpr double barTolerance = 0.01;
    for (std::size_t i = 1; i < m_sections.size(); ++i) {
        const TempoSection& before = m_sections[i - 1];
        const double beats = (m_sections[i].start - before.start) / before.beatLength;
        m_sections[i].firstBeat = before.firstBeat + Beats{beats};
        m_sections[i].firstBar =
            before.firstBar + std::llround(std::ceil(beats / before.meter - barTolerance));
    }
}

Seconds TempoMap::secondsAt(Beat beat) const {
    const auto next = std::ranges::upper_bound(m_sections.begin() + 1, m_sections.end(), beat, {},
                                               &TempoSection::firstBeat);
    const TempoSection& section = *std::prev(next);
    return section.start + section.beatLength * (beat - section.firstBeat).count;
}

Beat TempoMap::beatAt(Seconds time) const {
    const TempoSection& section = sectionAt(time);
    return section.firstBeat + Beats{(time - section.start) / section.beatLength};
}

std::size_t TempoMap::indexAt(Seconds time) const {
    const auto next =
        std::ranges::upper_bound(m_sections.begin() + 1, m_sections.end(), time, {}, &TempoSection::start);
    return next - m_sections.begin() - 1;
}

const TempoSection& TempoMap::longestSectionUntil(Seconds end) const {
    return *std::ranges::max_element(m_sections, {}, [&](const TempoSection& section) {
        return std::min(endOf(&section - m_sections.data()), end) - section.start;
    });
}

Seconds TempoMap::endOf(std::size_t section) const {
    if (section + 1 < m_sections.size()) return m_sections[section + 1].start;
    return {std::numeric_limits<double>::infinity()};
}

} // namespace tactus
