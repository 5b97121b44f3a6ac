#include "audio/analysis/tempo/sections.h"

#include "audio/analysis/tempo/banded.h"

namespace tactus::audio::tempo {
namespace {

// The beats at which sections start, and the last beat.
using Corners = std::vector<int>;

// Each section runs as far as a straight line from its first beat to its last stays near them all.
Corners farthestCorners(std::span<const HeardBeat> beats, double tolerance) {
    Corners corners{0};
    while (corners.back() + 1 < countOf(beats)) {
        const int from = corners.back();
        int farthest = from + 1;
        double shortest = 0;
        double longest = 1e30;
        for (int to = from + 1; to < countOf(beats) && shortest <= longest; ++to) {
            const double period = (beats[to].time - beats[from].time) / (to - from);
            if (period >= shortest && period <= longest) farthest = to;
            shortest = std::max(shortest, period - tolerance / (to - from));
            longest = std::min(longest, period + tolerance / (to - from));
        }
        corners.push_back(farthest);
    }
    return corners;
}

// The corners' times that fit the beats best.
std::vector<double> cornerTimes(std::span<const HeardBeat> beats, std::span<const int> corners) {
    BandedFit fit(countOf(corners));
    for (int section = 0; section + 1 < countOf(corners); ++section) {
        const int from = corners[section];
        const int to = corners[section + 1];
        for (int at = section == 0 ? from : from + 1; at <= to; ++at) {
            const double along = 1.0 * (at - from) / (to - from);
            fit.add(section, {1 - along, along, 0}, beats[at].time, beats[at].weight + 0.05);
        }
    }
    return std::move(fit).solve();
}

struct Misfit {
    double squares = 0;
    double worst = 0;
};

Misfit misfitOf(std::span<const HeardBeat> beats, std::span<const int> corners) {
    const std::vector<double> times = cornerTimes(beats, corners);
    Misfit misfit;
    for (int section = 0; section + 1 < countOf(corners); ++section) {
        const int from = corners[section];
        const int to = corners[section + 1];
        for (int at = from; at <= to; ++at) {
            const double miss =
                std::abs(beats[at].time - timeAt(times, section + 1.0 * (at - from) / (to - from)));
            misfit.squares += beats[at].weight * miss * miss;
            misfit.worst = std::max(misfit.worst, miss);
        }
    }
    return misfit;
}

// Drops the corners that are not needed, and moves each other one to where it fits best, a bar line if that
// will do.
void tidyCorners(Corners& corners, std::span<const HeardBeat> beats, double tolerance) {
    Corners kept{0};
    for (int corner = 1; corner + 1 < countOf(corners); ++corner) {
        const int from = kept.back();
        const int to = corners[corner + 1];
        if (misfitOf(beats, std::array{from, to}).worst <= tolerance) continue;
        int best = corners[corner];
        double least = 1e30;
        for (int at = std::max(from + 1, corners[corner] - 12); at <= std::min(to - 1, corners[corner] + 4);
             ++at) {
            const Misfit misfit = misfitOf(beats, std::array{from, at, to});
            const double cost =
                (misfit.squares + 1e-5) * (beats[at].inBar == 0 ? 1 : 2) * (misfit.worst > tolerance ? 4 : 1);
            if (cost < least) std::tie(least, best) = std::pair(cost, at);
        }
        kept.push_back(best);
    }
    kept.push_back(corners.back());
    corners = kept;
}

// To the downbeat at or before it, or the next one if that would be before the sound.
void moveToDownbeat(TempoSection& first, int beatsPerBar, double nextSection) {
    const double period = 60 / first.bpm;
    double time = first.time - first.beatInBar * period;
    if (time < -gridTolerance) time += beatsPerBar * period;
    if (time < nextSection - period / 2) first = {time, first.bpm, 0};
}

} // namespace

double roundedBpm(int beats, double seconds, double slack) {
    const double bpm = 60 * beats / seconds;
    for (const double parts : {1, 2, 10, 100}) {
        const double round = std::round(bpm * parts) / parts;
        // Finer values fit by chance more often, so they must fit better.
        if (std::abs(60 * beats / round - seconds) <= (parts == 1 ? slack : slack / 4)) return round;
    }
    return std::round(bpm * 1e4) / 1e4;
}

std::vector<TempoSection> fitSections(std::span<const HeardBeat> beats, int beatsPerBar) {
    // The best line lies within two thirds of the chord's distance, which leaves room for error in the beats.
    Corners corners = farthestCorners(beats, 0.9 * gridTolerance);
    for (int pass = 0; pass < 2; ++pass) tidyCorners(corners, beats, 0.7 * gridTolerance);
    const std::vector<double> times = cornerTimes(beats, corners);

    std::vector<TempoSection> sections;
    double time = times.front();
    for (int section = 0; section + 1 < countOf(corners); ++section) {
        const int length = corners[section + 1] - corners[section];
        const double slack = countOf(corners) == 2 ? 1e-6 : length < 32 ? 0.0005 : 0.003;
        const double bpm = roundedBpm(length, times[section + 1] - time, slack);
        sections.push_back({time, bpm, beats[corners[section]].inBar});
        time += length * 60 / bpm;
    }
    moveToDownbeat(sections.front(), beatsPerBar, sections.size() > 1 ? sections[1].time : 1e30);
    return sections;
}

std::vector<TempoSection> recounted(std::span<const TempoSection> sections, int beatsPerBar, double factor,
                                    double shift) {
    std::vector<TempoSection> result;
    double start = sections.front().beatInBar; // of the section, in old beats from a downbeat
    for (int at = 0; at < countOf(sections); ++at) {
        const TempoSection& section = sections[at];
        const double period = 60 / section.bpm;
        const bool isLast = at + 1 == countOf(sections);
        const double end =
            isLast ? 1e30 : start + std::round((sections[at + 1].time - section.time) / period);
        const int beat = static_cast<int>(std::ceil((start - shift) * factor - 1e-6));
        const double inOldBeats = beat / factor + shift;
        if (inOldBeats < end - 1e-6) {
            result.push_back({section.time + (inOldBeats - start) * period, section.bpm * factor,
                              (beat % beatsPerBar + beatsPerBar) % beatsPerBar});
        }
        start = end;
    }
    moveToDownbeat(result.front(), beatsPerBar, result.size() > 1 ? result[1].time : 1e30);
    return result;
}

} // namespace tactus::audio::tempo
