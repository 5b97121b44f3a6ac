#pragma once

#include "editor-core/runtime/draws.h"

#include <map>
#include <vector>

namespace tactus::trial {

// In mono at 48 kHz.
using Samples = std::vector<float>;

// A pitched instrument: a saw through a closing low-pass filter.
class Voice {
public:
    Voice(double attackSeconds, double decaySeconds, double brightHertz)
        : m_attack(attackSeconds), m_decay(decaySeconds), m_bright(brightHertz) {}

    // By its MIDI number. It rings for four seconds, so the caller cuts it.
    const Samples& note(int pitch);

private:
    double m_attack;
    double m_decay;
    double m_bright;
    std::map<int, Samples> m_notes;
};

// The sounds of one song, each drawn at random and at its level in the mix.
struct Kit {
    explicit Kit(Draws& draws);

    Samples kick;
    Samples snare;
    Samples tom;
    Samples hat;
    Samples openHat;
    Samples crash;
    Samples click;
    Voice bass;
    Voice keys;
    Voice pad;
    Voice lead;
};

// Adds a room, and then drives the peaks into a limiter, each by a random amount.
void master(Samples& mix, Draws& draws);

} // namespace tactus::trial
