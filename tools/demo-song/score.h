#pragma once

#include <array>
#include <vector>

// The music: 24 bars of 4/4 in A minor. Pitches are MIDI numbers and times are beats from 0.
namespace tactus::demo {

constexpr double secondsPerBeat = 60.0 / 128;

// Where each part begins; the intro is at 0.
constexpr int grooveBeat = 8;
constexpr int breakdownBeat = 40;
constexpr int buildBeat = 48;
constexpr int chorusBeat = 56;
constexpr int endingBeat = 88;
constexpr int finalBeat = 92;

struct Note {
    double beat = 0;
    double beats = 0;
    int pitch = 0;
};

struct Chord {
    int bass = 0;
    std::array<int, 3> pitches{};
};

std::vector<Note> melody();
Chord chordAt(double beat);

} // namespace tactus::demo
