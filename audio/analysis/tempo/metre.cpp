#include "audio/analysis/tempo/metre.h"

#include "audio/analysis/tempo/accents.h"

// The weights here are a logistic regression, on generated songs and recorded ones: see docs/timing.md.
namespace tactus::audio::tempo {
namespace {

// One value for each tick.
struct Accents {
    Curve kick;   // a rise in the bass
    Curve thump;  // one in the bass and just above it
    Curve slam;   // one in the bass and in noise
    Curve middle; // one in the range of notes
    Curve snare;
    Curve cymbal;
    Curve bassLevel;
    Curve presenceLevel;
    Curve chordChange;
    Curve entry;
    int firstSound = 0;     // its tick
    double firstWeight = 0; // high if the whole band plays it, less for a pickup, and 0 in mid-song
};

Accents accentsAt(const Features& features, std::span<const double> ticks) {
    const Curve bass = risesAt(features.rise[Bass], ticks);
    const Curve body = risesAt(features.rise[Body], ticks);
    const Curve noise = risesAt(features.noiseRise, ticks);
    Curve middle = risesAt(features.rise[Presence], ticks);
    std::ranges::transform(middle, body, middle.begin(), std::plus());
    Curve harmony = harmonyChanges(features, ticks, 0.3);
    for (float& change : harmony) change = std::max(0.0F, change);
    const int firstSound = firstSoundAmong(features, ticks, 4);
    double fullness = 1;
    for (const Curve& loudness : features.loudness)
        fullness = std::min(
            fullness,
            levelsAfter(loudness, ticks.subspan(firstSound, 1))[0] / (0.3 * meanOf(loudness) + 1e-9) - 1);
    return {.kick = accentsOf(bass),
            .thump = jointAccents(bass, body),
            .slam = jointAccents(bass, noise),
            .middle = accentsOf(middle),
            .snare = accentsOf(noise),
            .cymbal = accentsOf(risesAt(features.rise[Air], ticks)),
            .bassLevel = accentsOf(levelsAfter(features.loudness[Bass], ticks)),
            .presenceLevel = accentsOf(levelsAfter(features.loudness[Presence], ticks)),
            .chordChange = accentsOf(harmony),
            .entry = entriesAt(features, ticks),
            .firstSound = firstSound,
            .firstWeight = features.startsAt(ticks.front()) ? 2 + 3 * std::max(0.0, fullness) : 0};
}

// How accents fall on one choice of beats. Means are compressed, so that no one cue can decide alone.
struct Count {
    int length = 0;
    int phase = 0;

    double mean(const Curve& accents, double beatsLater = 0) const {
        return meanOfEvery(accents, length, phase + nearest(beatsLater * length));
    }
    // The difference between odd and even beats, taken eight at a time since a pattern may turn around.
    double swing(const Curve& accents) const {
        double sum = 0;
        int groups = 0;
        for (int start = phase; start + 7 * length < countOf(accents); start += 8 * length, ++groups) {
            double difference = 0;
            for (int beat = 0; beat < 8; beat += 2)
                difference += accents[start + beat * length] - accents[start + (beat + 1) * length];
            sum += std::abs(difference) / 4;
        }
        return sum / std::max(1, groups);
    }

    double on(const Curve& accents, double beatsLater = 0) const {
        return std::asinh(mean(accents, beatsLater));
    }
    double alternating(const Curve& accents) const { return std::asinh(swing(accents)); }
    bool skipsBeats(const Accents& accents) const {
        return std::ranges::all_of(std::array{&accents.kick, &accents.middle, &accents.cymbal},
                                   [&](const Curve* curve) { return mean(*curve) < 0.52 * swing(*curve); });
    }
    double onWeaker(const Curve& accents) const { return std::asinh(mean(accents) - swing(accents) / 2); }
    double onStronger(const Curve& accents) const { return std::asinh(mean(accents) + swing(accents) / 2); }
};

// For each phase of a beat of this length, how much it sounds like the beat.
std::vector<double> phaseScores(const Accents& accents, int length, double tickSeconds) {
    std::vector<double> entries(length);
    for (int phase = 0; phase < length; ++phase)
        entries[phase] = std::asinh(4 * Count{length, phase}.mean(accents.entry));
    const double mostEntries = std::max(0.0, std::ranges::max(entries)) + 0.05;

    std::vector<double> scores;
    for (int phase = 0; phase < length; ++phase) {
        const Count count{length, phase};
        // The song starts, parts enter and chords change on beats.
        double score = std::abs(std::remainder(phase - accents.firstSound, length)) * tickSeconds < 0.03
                           ? accents.firstWeight
                           : 0;
        score += 3.5 * entries[phase] / mostEntries + 1.7 * std::asinh(4 * count.mean(accents.chordChange));
        // Something is struck on every beat, and the bass is weaker between them.
        score += 3 * count.onWeaker(accents.middle) + 0.5 * count.on(accents.middle) -
                 4.5 * count.on(accents.bassLevel, 0.5);
        if (count.skipsBeats(accents)) score -= 4;
        // Snare and kick take turns.
        score += 4.8 * count.alternating(accents.presenceLevel) +
                 1.5 * (count.alternating(accents.kick) + count.alternating(accents.bassLevel));
        scores.push_back(score);
    }
    return scores;
}

// How much these beats sound like the ones that a listener would count, rather than a multiple of them.
double levelScore(const Accents& accents, const Count& count, double bpm) {
    const auto repeats = [&](const Curve& curve, double beats) {
        return repetition(curve, nearest(beats * count.length));
    };
    const auto drumsRepeat = [&](double beats) {
        return (repeats(accents.kick, beats) + repeats(accents.snare, beats) +
                repeats(accents.cymbal, beats)) /
               3;
    };
    const auto onDrums = [&](double beatsLater) {
        return std::asinh((count.mean(accents.kick, beatsLater) + count.mean(accents.snare, beatsLater) +
                           count.mean(accents.cymbal, beatsLater)) /
                          3);
    };
    const auto onQuarters = [&](const Curve& curve) {
        return (count.on(curve, 0.25) + count.on(curve, 0.75)) / 2;
    };
    const Curve& bass = accents.bassLevel;
    const Curve& presence = accents.presenceLevel;

    const double octaves = std::log2(bpm / 130);
    double score = 2.8 * octaves - 3.4 * squared(octaves);
    // Patterns come round with the bar, and with one or two beats.
    const double inFours = (drumsRepeat(4) + drumsRepeat(8)) / 2;
    score += 2.9 * inFours + 8.0 * std::max(inFours, (drumsRepeat(3) + drumsRepeat(6)) / 2);
    score += 3.9 * drumsRepeat(1) + 3.7 * repeats(bass, 1);
    score += 4.1 * repeats(accents.cymbal, 2) + 0.5 * repeats(accents.slam, 2) + 1.8 * repeats(presence, 2);
    // If the heavy sounds come round with half of this beat, that half is the beat.
    score -= 4.0 * repeats(bass, 0.5) + 5.7 * repeats(accents.slam, 0.5);
    // A beat is mostly split in two: seldom in three or eight, and seldom with heavy quarters.
    score +=
        2.8 * (onDrums(0.5) - (onDrums(1.0 / 3) + onDrums(2.0 / 3)) / 2) + 1.2 * count.on(accents.thump, 0.5);
    score -= 4.7 * std::max(drumsRepeat(1.0 / 3), drumsRepeat(2.0 / 3)) + 5.9 * drumsRepeat(1.5);
    score -= 6.3 * drumsRepeat(count.length > 8 ? 0.125 : 0.25) + 4.3 * onQuarters(bass) +
             3.3 * onQuarters(accents.slam);
    // Every other beat cannot be empty.
    if (count.skipsBeats(accents)) score -= 8;
    // Beats are loud, none is skipped, and they take turns.
    score += 2.6 * count.onStronger(bass) + 2.7 * count.on(presence) + 3.2 * count.onStronger(presence);
    return score + 1.9 * count.onWeaker(accents.cymbal) + 1.7 * count.alternating(accents.thump);
}

} // namespace

std::vector<Reading> readMetre(const Features& features, std::span<const double> pulses) {
    std::vector<double> ticks((pulses.size() - 1) * ticksPerPulse);
    for (int tick = 0; tick < countOf(ticks); ++tick)
        ticks[tick] = timeAt(pulses, 1.0 * tick / ticksPerPulse);
    const Accents accents = accentsAt(features, ticks);
    const double tickSeconds = (pulses.back() - pulses.front()) / countOf(ticks);

    std::vector<Reading> readings;
    for (const int length : {6, 8, 9, 12, 16, 18, 24, 32, 36, 48, 64, 72, 96}) {
        const double bpm = 60 / (length * tickSeconds);
        if (length != ticksPerPulse && (bpm < 55 || bpm > 290 || 2 * length > countOf(ticks))) continue;
        const std::vector<double> scores = phaseScores(accents, length, tickSeconds);
        const int phase = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
        Reading reading{length, phase, bpm, 0.2 * scores[phase] + levelScore(accents, {length, phase}, bpm)};
        for (int shift = length / 4; shift <= 3 * length / 4; ++shift) {
            const int other = (phase + shift) % length;
            if (const double odds = std::exp(scores[other] - scores[phase]); odds > reading.offBeatOdds)
                std::tie(reading.offBeatPhase, reading.offBeatOdds) = std::pair(other, odds);
        }
        readings.push_back(reading);
    }
    return readings;
}

std::vector<double> beatsOf(const Reading& reading, std::span<const double> pulses) {
    std::vector<double> beats;
    for (int tick = reading.phase; tick <= countOf(pulses) * ticksPerPulse; tick += reading.length)
        beats.push_back(timeAt(pulses, 1.0 * tick / ticksPerPulse));
    return beats;
}

} // namespace tactus::audio::tempo
