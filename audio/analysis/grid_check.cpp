#include "audio/analysis/tempo/curves.h"
#include "audio/analysis/tempo/sections.h"
#include "audio/analysis/timing.h"

namespace tactus::audio {
namespace {

SectionFit fitOf(std::span<const double> beats, double heardPeriod, const TempoSection& section) {
    const double period = 60 / section.bpm;
    const double octave = period > heardPeriod ? std::round(period / heardPeriod) : 1;
    const double lineSpacing = period / octave;
    const double linesPerBeat = std::max(1.0, std::round(heardPeriod / lineSpacing));

    SectionFit fit{.beats = static_cast<int>(beats.size()), .bpm = 60 / heardPeriod * linesPerBeat / octave};
    std::vector<double> offsets;
    for (const double beat : beats) {
        const double offset = offsets.emplace_back(std::remainder(beat - section.time, lineSpacing));
        if (std::abs(offset) > std::abs(fit.worstOffset)) fit.worstOffset = offset;
        if (std::abs(offset) <= tempo::gridTolerance)
            ++fit.shareOnGrid;
        else if (!fit.leavesAt)
            fit.leavesAt = beat;
    }
    // Where it leaves, the tempo that matters is the one from there on.
    constexpr int beatsMeasured = 16;
    if (const auto from = std::ranges::find(beats, fit.leavesAt); beats.end() - from > beatsMeasured)
        fit.bpm *= heardPeriod * beatsMeasured / (from[beatsMeasured] - from[0]);
    fit.shareOnGrid /= fit.beats;
    fit.offsetAtStart = offsets.front();
    fit.offsetAtEnd = offsets.back();
    fit.offset = tempo::quantile(offsets, 0.5);
    return fit;
}

} // namespace

std::vector<SectionFit> checkGrid(const Timing& heard, std::span<const TempoSection> grid) {
    std::vector<SectionFit> fits(grid.size());
    const std::vector<double>& beats = heard.beats;
    if (beats.size() < 2) return fits;
    // A section's own first beat may sound a little before it.
    const auto firstOf = [&](std::size_t section) {
        if (section == 0) return beats.begin();
        if (section == grid.size()) return beats.end();
        return std::ranges::lower_bound(beats, grid[section].time - 0.05);
    };
    for (std::size_t section = 0; section < grid.size(); ++section) {
        const auto first = firstOf(section);
        const auto end = firstOf(section + 1);
        if (first >= end || !std::isnormal(60 / grid[section].bpm) || grid[section].bpm < 0 ||
            !std::isfinite(grid[section].time))
            continue;
        const auto from = std::min(first, beats.end() - 2);
        const auto to = std::max(end - 1, from + 1);
        fits[section] = fitOf({first, end}, (*to - *from) / static_cast<double>(to - from), grid[section]);
    }
    return fits;
}

} // namespace tactus::audio
