#include "audio/analysis/tempo/metre.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

// The greatest rise within 15 ms of each time.
Curve accentsAt(const Curve& rise, std::span<const double> times) {
    constexpr int reach = 3;
    Curve accents;
    for (const double time : times) {
        const int centre = nearest(time * riseRate);
        float peak = 0;
        for (int at = std::max(0, centre - reach); at < std::min(countOf(rise), centre + reach + 1); ++at)
            peak = std::max(peak, rise[at]);
        accents.push_back(peak * peak);
    }
    return standardised(std::move(accents));
}

// How far the notes of the `seconds` after each time differ from those before it.
Curve harmonyChanges(const Features& features, std::span<const double> times, double seconds) {
    const auto notesFrom = [&](double time) {
        Chroma sum{};
        const double from = time * chromaRate;
        const double to = (time + seconds) * chromaRate;
        for (int at = std::max(0, nearest(from)); at <= std::min(countOf(features.chroma) - 1, nearest(to));
             ++at) {
            const auto share = static_cast<float>(std::min(to, at + 0.5) - std::max(from, at - 0.5));
            for (int note = 0; note < 12; ++note) sum[note] += share * features.chroma[at][note];
        }
        return sum;
    };
    Curve changes;
    for (const double time : times) {
        const Chroma before = notesFrom(time - seconds);
        const Chroma after = notesFrom(time);
        const auto dot = [](const Chroma& a, const Chroma& b) {
            return std::inner_product(a.begin(), a.end(), b.begin(), 1e-8F);
        };
        changes.push_back(1 - dot(before, after) / std::sqrt(dot(before, before) * dot(after, after)));
    }
    return standardised(std::move(changes));
}

double meanOfEvery(const Curve& values, int step, int first) {
    double sum = 0;
    int count = 0;
    for (int at = first % step; at < countOf(values); at += step, ++count) sum += values[at];
    return sum / std::max(1, count);
}

// Of standardised values: 1 if they repeat exactly.
double repetition(const Curve& values, int lag) {
    if (lag >= countOf(values)) return 0;
    return std::transform_reduce(values.begin() + lag, values.end(), values.begin(), 0.0) /
           (countOf(values) - lag);
}

struct Accents {
    Curve kick;
    Curve snare;
    Curve cymbal;
    Curve harmony;
};

// How much the snare takes turns with the kick, judged eight beats at a time.
double backbeat(const Accents& accents, int length, int phase) {
    double sum = 0;
    int count = 0;
    for (int start = phase; start + 7 * length < countOf(accents.kick); start += 8 * length, ++count) {
        double snare = 0;
        double kick = 0;
        for (int beat = 0; beat < 8; ++beat) {
            const double sign = beat % 2 == 0 ? 0.25 : -0.25;
            snare += sign * accents.snare[start + beat * length];
            kick += sign * accents.kick[start + beat * length];
        }
        sum += std::max(0.0, std::abs(snare) - std::max(0.0, snare > 0 ? kick : -kick));
    }
    return sum / std::max(1, count);
}

double softened(double value) {
    return std::asinh(value);
}

} // namespace

std::vector<Reading> readMetre(const Features& features, std::span<const double> pulses) {
    std::vector<double> ticks((pulses.size() - 1) * ticksPerPulse);
    for (int tick = 0; tick < countOf(ticks); ++tick)
        ticks[tick] = timeAt(pulses, 1.0 * tick / ticksPerPulse);
    const Accents accents{accentsAt(features.rise[Bass], ticks), accentsAt(features.noiseRise, ticks),
                          accentsAt(features.rise[Air], ticks), harmonyChanges(features, ticks, 0.3)};
    const double tickSeconds = (pulses.back() - pulses.front()) / countOf(ticks);

    std::vector<Reading> readings;
    for (const int length : {6, 8, 9, 12, 16, 18, 24, 32, 36, 48, 64, 72, 96}) {
        const double bpm = 60 / (length * tickSeconds);
        if (length != ticksPerPulse && (bpm < 55 || bpm > 290)) continue;
        const auto rep = [&](const Curve& c, double beats) { return repetition(c, nearest(beats * length)); };
        const auto all = [&](double beats) {
            return (rep(accents.kick, beats) + rep(accents.snare, beats) + rep(accents.cymbal, beats)) / 3;
        };
        const std::vector<double> shared{std::log2(bpm / 130),
                                         squared(std::log2(bpm / 130)),
                                         std::max(all(4) + all(8), all(3) + all(6)) / 2,
                                         rep(accents.snare, 1),
                                         rep(accents.snare, 2),
                                         rep(accents.kick, 1),
                                         rep(accents.kick, 2),
                                         rep(accents.cymbal, 1),
                                         std::max(all(0.5), all(1.0 / 3)),
                                         all(0.25)};
        for (int phase = 0; phase < length; ++phase) {
            const auto on = [&](const Curve& c, int shift = 0) {
                return softened(meanOfEvery(c, length, phase + shift));
            };
            std::vector<double> e = shared;
            e.insert(e.end(),
                     {on(accents.kick), on(accents.snare), on(accents.cymbal), 4 * on(accents.harmony),
                      softened(backbeat(accents, length, phase)), on(accents.kick, length / 2),
                      on(accents.snare, length / 2), on(accents.cymbal, length / 2)});
            constexpr std::array w{1.5, -2.5, 6.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
                                   0.0, 2.0,  2.0, 0.0, 1.0, 3.0, 0.0, 0.0, 0.5};
            readings.push_back(
                {length, phase, bpm, std::inner_product(e.begin(), e.end(), w.begin(), 0.0), e});
        }
    }
    std::ranges::stable_sort(readings, std::greater(), &Reading::score);
    return readings;
}

std::vector<double> beatsOf(const Reading& reading, std::span<const double> pulses) {
    std::vector<double> beats;
    // From one beat early, so that a beat at the very start is not lost.
    for (int tick = reading.phase - reading.length; tick <= countOf(pulses) * ticksPerPulse;
         tick += reading.length)
        beats.push_back(timeAt(pulses, 1.0 * tick / ticksPerPulse));
    return beats;
}

Bar findBar(const Features& features, std::span<const double> beats) {
    const double period = (beats.back() - beats.front()) / (countOf(beats) - 1);
    const Curve kick = accentsAt(features.rise[Bass], beats);
    const Curve snare = accentsAt(features.noiseRise, beats);
    const Curve harmony = harmonyChanges(features, beats, 2 * period);

    // Parts enter and leave, and cymbals crash, at the start of a bar.
    Curve entries(beats.size());
    for (const Curve& loudness : features.loudness) {
        const Curve level = movingMean(loudness, nearest(period * riseRate));
        const double usual = meanOf(level) + 1e-9;
        for (int beat = 0; beat < countOf(beats); ++beat) {
            const double gain = valueAt(level, (beats[beat] + period - 0.02) * riseRate) -
                                valueAt(level, (beats[beat] - period - 0.02) * riseRate);
            entries[beat] += static_cast<float>(std::max(0.0, gain / usual));
        }
    }
    entries = standardised(std::move(entries));

    const auto repeatsEvery = [&](int length) {
        double sum = 0;
        for (const Curve* values : {&kick, &snare, &harmony})
            sum += repetition(*values, length) + repetition(*values, 2 * length);
        return sum / 6;
    };
    Bar bar{.length = repeatsEvery(3) > repeatsEvery(4) + 0.1 ? 3 : 4};
    bar.downbeats.resize(bar.length);
    std::iota(bar.downbeats.begin(), bar.downbeats.end(), 0);
    std::ranges::stable_sort(bar.downbeats, std::greater(), [&](int beat) {
        const auto mean = [&](const Curve& values) { return meanOfEvery(values, bar.length, beat); };
        return mean(harmony) + 0.5 * (mean(entries) + mean(kick) - mean(snare));
    });
    return bar;
}

} // namespace tactus::audio::tempo
