#include "audio/analysis/timing.h"

#include "audio/analysis/tempo/accents.h"
#include "audio/analysis/tempo/bar.h"
#include "audio/analysis/tempo/metre.h"
#include "audio/analysis/tempo/onsets.h"
#include "audio/analysis/tempo/sections.h"
#include "audio/analysis/tempo/steady.h"
#include "audio/analysis/tempo/tracker.h"

#include <thread>

namespace tactus::audio {
namespace tempo {
namespace {

using Kind = TimingAlternative::Kind;

constexpr int fewestBeats = 6;
constexpr double faintestClarity = 0.1;

struct Recount {
    Kind kind;
    std::string_view name;
    double factor = 1;
    double shift = 0;
};
constexpr std::array recounts{Recount{Kind::Half, "half", 0.5},
                              Recount{Kind::Double, "double", 2},
                              Recount{Kind::OffBeat, "off-beat", 1, 0.5},
                              Recount{Kind::TwoThirds, "two thirds", 2.0 / 3},
                              Recount{Kind::ThreeHalves, "three halves", 1.5},
                              Recount{Kind::ThreeQuarters, "three quarters", 0.75},
                              Recount{Kind::FourThirds, "four thirds", 4.0 / 3}};

// A stretch, counted in beats and bars.
struct Passage {
    Stretch stretch;
    std::vector<double> pulses;
    std::vector<Reading> readings;
    Reading chosen;

    double prominence() const { return stretch.clarity * countOf(stretch.periods); }
};

// Those with no clear pulse are left to the grid of their neighbours.
std::vector<Passage> passagesOf(const Features& features, const Curve& onsets, const std::stop_token& stop) {
    constexpr double overlap = 5; // a jump's place is known no better until the beats are joined
    std::vector<Stretch> stretches = findStretches(onsets, stop);
    std::erase_if(stretches, [](const Stretch& stretch) { return stretch.clarity < faintestClarity; });
    std::vector<Passage> passages;
    for (int at = 0; at < countOf(stretches) && !stop.stop_requested(); ++at) {
        const double from = at == 0 ? 0 : std::max(0.0, stretches[at].firstSecond - overlap);
        const double to =
            at + 1 == countOf(stretches) ? features.seconds() : stretches[at + 1].firstSecond + overlap;
        Passage passage{stretches[at]};
        const auto follow = [&] {
            passage.pulses = trackPulses(onsets, passage.stretch, from, to);
            if (countOf(passage.pulses) < fewestBeats) return false;
            passage.readings = readMetre(features, passage.pulses);
            return true;
        };
        if (!follow()) continue;
        // A pulse that is slower than the beat slips too easily by a part of one.
        if (const int length = std::ranges::max(passage.readings, {}, &Reading::score).length;
            length < ticksPerPulse) {
            for (float& period : passage.stretch.periods)
                period *= static_cast<float>(length) / ticksPerPulse;
            if (!follow()) continue;
        }
        passages.push_back(std::move(passage));
    }
    return passages;
}

// The likeliest chain of readings, given that a song seldom changes its tempo by as much as an octave.
void chooseReadings(std::vector<Passage>& passages) {
    const auto leapCost = [](const Reading& from, const Reading& to) {
        return 10 * squared(std::log2(to.bpm / from.bpm));
    };
    std::vector<std::vector<Reading>> chains; // each with the score of the best chain that ends on it
    const auto bestBefore = [&](const std::vector<Reading>& earlier, const Reading& reading) {
        return std::ranges::max(earlier, {},
                                [&](const Reading& other) { return other.score - leapCost(other, reading); });
    };
    for (const Passage& passage : passages) {
        std::vector<Reading> ends = passage.readings;
        for (Reading& end : ends) {
            end.score *= std::min(1.0, countOf(passage.stretch.periods) / 40.0); // a short one says little
            if (chains.empty()) continue;
            const Reading before = bestBefore(chains.back(), end);
            end.score += before.score - leapCost(before, end);
        }
        chains.push_back(std::move(ends));
    }
    passages.back().chosen = std::ranges::max(chains.back(), {}, &Reading::score);
    for (int at = countOf(passages) - 2; at >= 0; --at)
        passages[at].chosen = bestBefore(chains[at], passages[at + 1].chosen);
}

// Against the chosen reading.
double oddsOf(const Passage& passage, const Recount& recount) {
    if (recount.kind == Kind::OffBeat) return passage.chosen.offBeatOdds;
    const auto scoreAt = [&](double factor) {
        const auto reading = std::ranges::find_if(passage.readings, [&](const Reading& other) {
            return std::abs(other.length * factor - passage.chosen.length) < 0.01;
        });
        return reading == passage.readings.end() ? -1e3 : reading->score;
    };
    return std::exp(scoreAt(recount.factor) - scoreAt(1));
}

// Adds the alternatives, and returns the chance that none of the other beats among them is the right one.
double addAlternatives(Timing& timing, const Passage& passage, const Bar& bar) {
    std::vector<std::pair<double, TimingAlternative>> ranked;
    double allOdds = 1;
    for (const Recount& recount : recounts) {
        const double odds = oddsOf(passage, recount);
        allOdds += odds;
        if (recount.kind > Kind::OffBeat && odds < 0.01) continue;
        ranked.push_back(
            {odds, {recount.kind, recounted(timing.sections, bar.length, recount.factor, recount.shift)}});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    for (auto& [odds, alternative] : ranked) timing.alternatives.push_back(std::move(alternative));
    for (const int downbeat : std::span(bar.downbeats).subspan(1)) {
        const int shift = (downbeat - bar.downbeats.front() + bar.length) % bar.length;
        timing.alternatives.push_back({Kind::Downbeat, recounted(timing.sections, bar.length, 1, shift)});
    }
    return 1 / allOdds;
}

bool isHeldSound(const Features& features, double punch) {
    const Curve level = movingMean(features.loudness[Presence], riseRate / 2);
    const std::vector<double> levels(level.begin(), level.end());
    const bool isFlat = quantile(levels, 0.9) < 1.02 * quantile(levels, 0.1);
    return punch < (isFlat ? 0.3 : 0.13);
}

Timing timingOf(const Features& features, const std::stop_token& stop) {
    const Curve onsets = onsetCurve(features);
    std::vector<Passage> passages = passagesOf(features, onsets, stop);
    if (passages.empty()) return {};
    chooseReadings(passages);
    const Passage& main = *std::ranges::max_element(passages, {}, &Passage::prominence);

    std::vector<HeardBeat> beats;
    Bar mainBar;
    for (const Passage& passage : passages) {
        if (stop.stop_requested()) return {};
        const std::vector<double> times = beatsOf(passage.chosen, passage.pulses);
        const Bar bar = findBar(features, times);
        if (&passage == &main) mainBar = bar;
        std::vector<HeardBeat> counted;
        counted.reserve(times.size());
        for (const double time : times)
            counted.push_back(
                {time, 0, (countOf(counted) + bar.length - bar.downbeats.front()) % bar.length});
        alignWithAttacks(counted, features, onsets);
        join(beats, counted, onsets);
    }
    std::vector<HeardBeat> supple = beats;
    const double jitter = settle(beats, features, onsets, Hold::Stiff);
    const double punch = punchOf(features, timesOf(beats));
    if (countOf(beats) < fewestBeats || isHeldSound(features, punch)) return {};
    if (!straightenIfSteady(beats, features, jitter)) {
        settle(supple, features, onsets, Hold::Supple);
        if (countOf(supple) >= fewestBeats) beats = std::move(supple);
    }

    Timing timing{.sections = fitSections(beats, mainBar.length),
                  .beatsPerBar = mainBar.length,
                  .beats = timesOf(beats)};
    const double certainty = addAlternatives(timing, main, mainBar);
    // Many sections are more often a vague pulse than a true account of one.
    const double sectionsAMinute = (countOf(timing.sections) - 1) * 60 / features.seconds();
    timing.confidence = certainty * std::min(1.0, main.stretch.clarity / (3 * faintestClarity)) *
                        std::min(1.0, (punch - 0.1) / 0.15) * std::min(1.0, countOf(beats) / 32.0) /
                        (1 + sectionsAMinute / 20);
    return timing;
}

void delay(Timing& timing, double seconds) {
    for (TempoSection& section : timing.sections) section.time += seconds;
    for (double& beat : timing.beats) beat += seconds;
    for (TimingAlternative& alternative : timing.alternatives)
        for (TempoSection& section : alternative.sections) section.time += seconds;
    for (std::vector<Onset>& band : timing.onsets)
        for (Onset& onset : band) onset.time += seconds;
}

} // namespace
} // namespace tempo

std::optional<Timing> findTiming(const Song& song, SongSpan span, const std::stop_token& stop) {
    while (song.state() == Song::State::Loading && !stop.stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (song.state() != Song::State::Ready) return std::nullopt;

    const Frame from = std::clamp<Frame>(frameAt(span.from), 0, song.length());
    const auto features = tempo::listen(song, from, std::min(frameAt(span.to), song.length()), stop);
    if (!features) return std::nullopt;
    Timing timing = tempo::timingOf(*features, stop);
    if (stop.stop_requested()) return std::nullopt;
    for (const Band band : {Band::Low, Band::Middle, Band::High})
        timing.onsets.at(static_cast<std::size_t>(band)) = tempo::findOnsets(*features, band);
    tempo::delay(timing, secondsAt(from));
    return timing;
}

std::string_view nameOf(TimingAlternative::Kind kind) {
    const auto recount = std::ranges::find(tempo::recounts, kind, &tempo::Recount::kind);
    return recount == tempo::recounts.end() ? "downbeat" : recount->name;
}

} // namespace tactus::audio
