#pragma once

#include "editor-core/timing/tempo_map.h"

#include <optional>

// What is made of a user's taps and pins.
namespace tactus {

struct Pulse {
    /// Of the beat that the first tap was meant for.
    Seconds start;
    Seconds beatLength;
};

/// The even pulse that taps in rising order are meant for, with a round tempo if they allow one. Beats may
/// be left out, and stray taps are ignored. Absent with fewer than four good ones.
std::optional<Pulse> pulseOf(std::span<const Seconds> taps);

/// The taps choose how to count, and the sound gives the exact figures: if the pulse is near the heard
/// tempo, or a simple ratio of it, this is that pulse laid on the heard beats. Absent if it is not.
std::optional<Pulse> onHeardBeats(Pulse tapped, Seconds lastTap, const TempoMap& heard);

/// The tempo of so many beats in `length`, in the fewest digits that miss it by no more than `slack`.
double roundestTempo(double beats, Seconds length, Seconds slack);

/// The section's earliest bar line in the song, or one just before the song's start.
Seconds firstDownbeat(const TempoSection& section);

/// How late taps come after clicks that sound every `period` from time 0. A quarter period early is the
/// earliest. Absent if they are too few or too uneven to tell.
std::optional<Seconds> latenessOf(std::span<const Seconds> taps, Seconds period);

} // namespace tactus
