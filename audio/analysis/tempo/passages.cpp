#include "audio/analysis/tempo/passages.h"

#include "audio/analysis/tempo/handover.h"
#include "audio/analysis/tempo/tracker.h"

namespace tactus::audio::tempo {
namespace {

constexpr double overlap = 5; // a jump's place is known no better until the beats are joined

// Gives nothing if there are too few pulses from `from` to `to`.
std::optional<Passage> passageOf(const Stretch& stretch, double from, double to, const Features& features,
                                 const Curve& onsets) {
    Passage passage{stretch, from, to};
    const auto follow = [&] {
        passage.pulses = trackPulses(onsets, passage.stretch, from, to);
        // Where it overlaps a neighbour, the accents are those of another tempo.
        const std::vector<double>& pulses = passage.pulses;
        const auto first = from == 0 ? pulses.begin() : std::ranges::lower_bound(pulses, from + overlap);
        const auto end =
            to == features.seconds() ? pulses.end() : std::ranges::lower_bound(pulses, to - overlap);
        if (end - first < fewestBeats) return false;
        passage.readings = readMetre(features, {first, end});
        for (Reading& reading : passage.readings) {
            for (int* phase : {&reading.phase, &reading.offBeatPhase})
                *phase =
                    static_cast<int>((*phase + (first - pulses.begin()) * ticksPerPulse) % reading.length);
        }
        return true;
    };
    if (!follow()) return std::nullopt;
    // A pulse that is slower than the beat slips too easily by a part of one.
    if (const int length = std::ranges::max(passage.readings, {}, &Reading::score).length;
        length < ticksPerPulse) {
        passage.stretch.scaleBy(1.0 * length / ticksPerPulse);
        if (!follow()) return std::nullopt;
    }
    return passage;
}

// Those with no clear pulse are left to the grid of their neighbours.
std::vector<Passage> passagesBetweenJumps(const Features& features, const Curve& onsets,
                                          const std::stop_token& stop) {
    std::vector<Stretch> stretches = findStretches(onsets, stop);
    std::erase_if(stretches, [](const Stretch& stretch) {
        // The shorter it is, the clearer a pulse that speech has by chance.
        return stretch.clarity < faintestClarity * std::sqrt(std::max(1.0, 20.0 / countOf(stretch.periods)));
    });
    std::vector<Passage> passages;
    for (int at = 0; at < countOf(stretches) && !stop.stop_requested(); ++at) {
        const double from = at == 0 ? 0 : std::max(0.0, stretches[at].firstSecond - overlap);
        const double to =
            at + 1 == countOf(stretches) ? features.seconds() : stretches[at + 1].firstSecond + overlap;
        if (auto passage = passageOf(stretches[at], from, to, features, onsets))
            passages.push_back(std::move(*passage));
    }
    return passages;
}

// Whether the beat goes on from one passage into the next at the same tempo.
bool keepsTempo(const Passage& earlier, const Reading& from, const Passage& later, const Reading& to) {
    constexpr int blur = 3; // seconds around a jump, in which both tempos show
    const double before = earlier.stretch.periodAt(later.stretch.firstSecond - blur) * from.length;
    const double after = later.stretch.periodAt(later.stretch.firstSecond + blur) * to.length;
    return std::abs(after / before - 1) < 0.008;
}

// The likeliest chain of readings, given that a song seldom changes its tempo, least of all by an octave.
void chooseReadings(std::vector<Passage>& passages) {
    std::vector<std::vector<Reading>> chains; // each with the score of the best chain that ends on it
    // With the cost of going on from it to a reading of the passage `at`.
    const auto bestBefore = [&](int at, const Reading& to) {
        std::vector<Reading> earlier = chains[at - 1];
        for (Reading& from : earlier) {
            if (!keepsTempo(passages[at - 1], from, passages[at], to))
                from.score -= 2 + 10 * squared(std::log2(to.bpm / from.bpm));
        }
        return std::ranges::max(earlier, {}, &Reading::score);
    };
    for (int at = 0; at < countOf(passages); ++at) {
        std::vector<Reading> ends = passages[at].readings;
        for (Reading& end : ends) {
            // The clearest pulse is seldom a dotted or a triplet one.
            if (end.length % 3 != 0 || end.length % 9 == 0) end.score -= 3;
            end.score *=
                std::min(1.0, countOf(passages[at].stretch.periods) / 40.0); // a short one says little
            if (at > 0) end.score += bestBefore(at, end).score;
        }
        chains.push_back(std::move(ends));
    }
    passages.back().chosen = std::ranges::max(chains.back(), {}, &Reading::score);
    for (int at = countOf(passages) - 1; at > 0; --at)
        passages[at - 1].chosen = bestBefore(at, passages[at].chosen);
}

// Passages of one tempo as one stretch, whose pulse is that of the most prominent.
Stretch united(std::span<const Passage> passages) {
    const Passage& main = *std::ranges::max_element(passages, {}, &Passage::prominence);
    Stretch whole{.firstSecond = passages.front().stretch.firstSecond, .clarity = main.stretch.clarity};
    for (const Passage& passage : passages) {
        Stretch part = passage.stretch;
        part.scaleBy(1.0 * passage.chosen.length / main.chosen.length);
        whole.periods.resize(part.firstSecond - whole.firstSecond, part.periods.front());
        whole.periods.insert(whole.periods.end(), part.periods.begin(), part.periods.end());
    }
    return whole;
}

void countBeats(Passage& passage, const Features& features, const Curve& onsets) {
    const std::vector<double> times = beatsOf(passage.chosen, passage.pulses);
    const Bar& bar = passage.bar = findBar(features, times);
    passage.beats.clear();
    for (const double time : times)
        passage.beats.push_back(
            {time, 0, (countOf(passage.beats) + bar.length - bar.downbeats.front()) % bar.length});
    alignWithAttacks(passage.beats, features, onsets);
}

// A tempo changes on a beat, so a passage whose beat is clear tells its neighbours' from their off-beat.
void choosePhases(std::vector<Passage>& passages, const Features& features, const Curve& onsets) {
    struct Way {
        Passage passage;
        double score = 0; // of the best chain that ends on it
        int before = 0;
    };
    std::vector<std::array<Way, 2>> ways;
    for (const Passage& passage : passages) {
        // The odds come from whole songs, and are too sure of a part that keeps its snare on the off-beat.
        std::array<Way, 2> both{Way{passage}, Way{passage, std::log(passage.chosen.offBeatOdds) / 2}};
        both[1].passage.chosen = passage.chosen.offBeat();
        countBeats(both[1].passage, features, onsets);
        if (!ways.empty()) {
            const Handover handover(ways.back()[0].passage.beats, passage.beats, onsets);
            for (Way& way : both) {
                const auto after = [&](const Way& earlier) {
                    return earlier.score + handover.bestCut(earlier.passage.beats, way.passage.beats).score;
                };
                way.before = after(ways.back()[1]) > after(ways.back()[0]);
                way.score += after(ways.back()[way.before]);
            }
        }
        ways.push_back(std::move(both));
    }
    int way = ways.back()[1].score > ways.back()[0].score;
    for (int at = countOf(passages) - 1; at >= 0; way = ways[at--][way].before)
        passages[at] = std::move(ways[at][way].passage);
}

} // namespace

// The pulse jumps at a new drum pattern as well as at a new tempo, and only the metre tells which it was.
std::vector<Passage> passagesOf(const Features& features, const Curve& onsets, const std::stop_token& stop) {
    std::vector<Passage> parts = passagesBetweenJumps(features, onsets, stop);
    if (parts.empty()) return {};
    chooseReadings(parts);
    std::vector<Passage> passages;
    for (auto first = parts.begin(), end = first; first != parts.end() && !stop.stop_requested();
         first = end) {
        for (++end; end != parts.end() && keepsTempo(end[-1], end[-1].chosen, *end, end->chosen);) ++end;
        if (end == first + 1)
            passages.push_back(*first);
        else if (auto whole = passageOf(united({first, end}), first->from, end[-1].to, features, onsets))
            passages.push_back(std::move(*whole));
    }
    if (passages.empty() || stop.stop_requested()) return {};
    chooseReadings(passages);
    for (Passage& passage : passages) countBeats(passage, features, onsets);
    if (passages.size() > 1) choosePhases(passages, features, onsets);
    return passages;
}

} // namespace tactus::audio::tempo
