#include "audio/analysis/tempo/bar.h"

#include "audio/analysis/tempo/accents.h"

#include <numeric>

namespace tactus::audio::tempo {

Bar findBar(const Features& features, std::span<const double> beats) {
    const double period = (beats.back() - beats.front()) / (countOf(beats) - 1);
    // Beats that are all alike, as a metronome's are, say nothing.
    const auto accentsIn = [&](const Curve& rise) {
        const Curve rises = risesAt(rise, beats);
        return standardised(rises, 0.3 * meanOf(rises) + 0.01);
    };
    const Curve kick = accentsIn(features.rise[Bass]);
    const Curve snare = accentsIn(features.noiseRise);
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
    const int first =
        features.startsAt(beats.front()) ? firstSoundAmong(features, beats, 1) % bar.length : -1;
    std::ranges::stable_sort(bar.downbeats, std::greater(), [&](int beat) {
        const auto mean = [&](const Curve& values) { return meanOfEvery(values, bar.length, beat); };
        return mean(harmony) + 0.5 * (mean(entries) + mean(kick) - mean(snare)) + (beat == first ? 0.5 : 0);
    });
    return bar;
}

} // namespace tactus::audio::tempo
