#include "audio/analysis/timing.h"

#include "audio/analysis/tempo/accents.h"
#include "audio/analysis/tempo/handover.h"
#include "audio/analysis/tempo/onsets.h"
#include "audio/analysis/tempo/passages.h"
#include "audio/analysis/tempo/sections.h"
#include "audio/analysis/tempo/steady.h"

#include <thread>

namespace tactus::audio {
namespace tempo {
namespace {

using Kind = TimingAlternative::Kind;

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
    const Passage& main = *std::ranges::max_element(passages, {}, &Passage::prominence);

    std::vector<HeardBeat> beats = passages.front().beats;
    std::vector<double> changes;
    for (const Passage& passage : std::span(passages).subspan(1))
        changes.push_back(join(beats, passage.beats, onsets));
    std::vector<HeardBeat> supple = beats;
    const double jitter = settle(beats, features, onsets, Hold::Stiff);
    const double punch = punchOf(features, timesOf(beats));
    if (countOf(beats) < fewestBeats || isHeldSound(features, punch)) return {};
    if (!straightenIfSteady(beats, features, jitter)) {
        settle(supple, features, onsets, Hold::Supple);
        if (!changes.empty()) straightenSteadyParts(supple, beats, changes, features, jitter);
        if (countOf(supple) >= fewestBeats) beats = std::move(supple);
    }

    Timing timing{.sections = fitSections(beats, main.bar.length),
                  .beatsPerBar = main.bar.length,
                  .beats = timesOf(beats)};
    const double certainty = addAlternatives(timing, main, main.bar);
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
