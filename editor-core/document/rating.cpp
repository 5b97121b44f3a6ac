#include "editor-core/document/rating.h"

#include <algorithm>
#include <cmath>

namespace tactus {
namespace {

constexpr double strainSectionMs = 750;
/// Each peak counts this much of the next higher one.
constexpr double peakWeight = 0.94;

double strainLeftAfter(double ms) {
    return std::pow(0.2, ms / 1000);
}

} // namespace

float Rating::highestIn(TimeSpan span) const {
    if (strains.empty()) return 0;
    const auto at = [&](double index) {
        return strains.begin() + std::ptrdiff_t(std::clamp(index, 0.0, double(strains.size())));
    };
    const auto first = at(std::floor((span.start - start) / step));
    const auto last = at(std::floor((span.end - start) / step) + 1);
    return first < last ? *std::max_element(first, last) : 0;
}

void StrainMeter::add(double time, double effort) {
    constexpr double silence = 1e-15;
    const double section = std::ceil(time / strainSectionMs);
    if (m_peaks.empty()) m_time = time;
    while (!m_peaks.empty() && m_peaks.back().section < section && m_peaks.back().strain > silence) {
        const double last = m_peaks.back().section;
        m_peaks.push_back({last + 1, m_strain * strainLeftAfter(last * strainSectionMs - m_time)});
    }
    if (m_peaks.empty() || m_peaks.back().section < section) m_peaks.push_back({section});
    m_strain = m_strain * strainLeftAfter(time - m_time) + effort;
    m_time = time;
    m_peaks.back().strain = std::max(m_peaks.back().strain, m_strain);
}

Rating StrainMeter::rating(double (*scale)(double), Seconds start, double rate) const {
    // Hours beyond any song, so that a stray event cannot ask for a huge graph.
    constexpr double lastDrawn = 30'000;
    // Lower peaks weigh less than a double can show.
    constexpr std::size_t mostCounted = 1000;

    Rating rating{.start = start, .step = {strainSectionMs * rate / 1000}};
    for (const auto& [section, strain] : m_peaks) {
        if (section < 1 || section > lastDrawn) continue;
        rating.strains.resize(std::size_t(section));
        rating.strains.back() = float(scale(strain));
    }
    std::vector<Peak> highest(std::min(mostCounted, m_peaks.size()));
    std::ranges::partial_sort_copy(m_peaks, highest, std::greater(), &Peak::strain, &Peak::strain);
    double mean = 0;
    double weight = 1 - peakWeight;
    for (const Peak& peak : highest) {
        mean += peak.strain * weight;
        weight *= peakWeight;
    }
    rating.value = scale(mean);
    return rating;
}

} // namespace tactus
