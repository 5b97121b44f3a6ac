#pragma once

#include "audio/analysis/tempo/features.h"

// What the music does at each of a list of times. Each result is standardised, unless it says otherwise.
namespace tactus::audio::tempo {

// The greatest rise within 15 ms, not standardised.
Curve risesAt(const Curve& rise, std::span<const double> times);
// The loudness from 10 to 70 ms after, not standardised.
Curve levelsAfter(const Curve& loudness, std::span<const double> times);

// The product of two such curves, which stresses the moments that are strong in both.
Curve jointAccents(const Curve& first, const Curve& second);
inline Curve accentsOf(const Curve& values) {
    return jointAccents(values, values);
}

// How far the notes of the `seconds` after differ from those before.
Curve harmonyChanges(const Features& features, std::span<const double> times, double seconds);

// Onsets that are louder than anything in the second before, as when a part enters. Times are evenly spread.
Curve entriesAt(const Features& features, std::span<const double> times);

// The index of the first clear onset, which may show in `spread` successive times.
int firstSoundAmong(const Features& features, std::span<const double> times, int spread);

// The share by which the sound grows at the stronger of these times. The notes of a held chord beat
// against each other in perfect time, but with no punch.
double punchOf(const Features& features, std::span<const double> times);

double meanOfEvery(const Curve& values, int step, int first);
// Of standardised values: 1 if they repeat exactly.
double repetition(const Curve& values, int lag);

} // namespace tactus::audio::tempo
