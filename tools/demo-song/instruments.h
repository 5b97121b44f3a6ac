#pragma once

#include <vector>

namespace tactus::demo {

// One note, in mono at 48 kHz.
using Sound = std::vector<float>;

Sound kick();
Sound snare();
Sound cymbal(double decaySeconds);
Sound riser(double seconds);

// Detuned saws through a low-pass filter that opens with each note and then closes.
struct Patch {
    double detuneCents = 0;
    double sine = 0; // a pure tone under the saws, for weight
    double attackSeconds = 0.002;
    double releaseSeconds = 0.02;
    double closedHertz = 0;
    double openHertz = 0;
    double closingSeconds = 0.1;
    double vibratoCents = 0;
};
Sound synth(const Patch& patch, double pitch, double seconds);

} // namespace tactus::demo
