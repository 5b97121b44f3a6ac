#include "tools/demo-song/score.h"

namespace tactus::demo {

std::vector<Note> melody() {
    enum Pitch {
        G4 = 67,
        A4 = 69,
        B4 = 71,
        C5,
        D5 = 74,
        E5 = 76,
        F5,
        G5 = 79,
        GSharp5,
        A5,
        B5 = 83,
        C6,
        D6 = 86,
        E6 = 88
    };
    using Phrase = std::vector<Note>;
    // clang-format off
    const Phrase call{{0, 1, A4}, {1.5, 0.5, C5}, {2, 1, E5}, {3, 0.5, D5}, {3.5, 0.5, C5},
                      {4, 1, A4}, {5.5, 0.5, C5}, {6, 1, F5}, {7, 1, E5}};
    const Phrase lowAnswer{{0, 1, G4}, {1.5, 0.5, C5}, {2, 1, E5}, {3, 0.5, D5}, {3.5, 0.5, C5},
                           {4, 1.5, D5}, {5.5, 0.5, B4}, {6, 1.5, G4}};
    const Phrase highAnswer{{0, 1.5, G5}, {1.5, 0.5, E5}, {2, 1, C5}, {3, 0.5, D5}, {3.5, 0.5, E5},
                            {4, 2, D5}, {6, 1, B4}, {7, 1, C5}};
    const Phrase breakdown{{0, 2, D5}, {2, 2, F5}, {4, 2, C5}, {6, 2, A4}, {8, 2, B4}, {10, 2, E5}, {12, 3, GSharp5}};
    const Phrase hook{{0, 1.5, A5}, {1.5, 0.5, G5}, {2, 1, A5}, {3, 1, C6},
                      {4, 1.5, B5}, {5.5, 0.5, A5}, {6, 1, G5}, {7, 1, D5}};
    const Phrase hookAnswer{{0, 1.5, E5}, {1.5, 0.5, G5}, {2, 1, A5}, {3, 0.5, C6}, {3.5, 0.5, B5},
                            {4, 1.5, G5}, {5.5, 0.5, E5}, {6, 1.5, G5}};
    const Phrase climax{{0, 1.5, E6}, {1.5, 0.5, D6}, {2, 1, C6}, {3, 1, A5},
                        {4, 1.5, B5}, {5.5, 0.5, GSharp5}, {6, 1, E5}, {7, 1, B5}};
    const Phrase ending{{0, 1, C6}, {1, 1, A5}, {2, 1, B5}, {3, 0.5, G5}, {3.5, 0.5, B5}, {4, 3, A5}};
    // clang-format on

    std::vector<Note> notes;
    const auto add = [&](int beat, const Phrase& phrase) {
        for (const Note& note : phrase) notes.push_back({beat + note.beat, note.beats, note.pitch});
    };
    add(grooveBeat, call);
    add(grooveBeat + 8, lowAnswer);
    add(grooveBeat + 16, call);
    add(grooveBeat + 24, highAnswer);
    add(breakdownBeat, breakdown);
    add(chorusBeat, hook);
    add(chorusBeat + 8, hookAnswer);
    add(chorusBeat + 16, hook);
    add(chorusBeat + 24, climax);
    add(endingBeat, ending);
    return notes;
}

Chord chordAt(double beat) {
    constexpr Chord am{33, {57, 60, 64}};
    constexpr Chord f{29, {57, 60, 65}};
    constexpr Chord c{36, {55, 60, 64}};
    constexpr Chord g{31, {55, 59, 62}};
    constexpr Chord dm{38, {57, 62, 65}};
    constexpr Chord eSuspended{28, {57, 59, 64}};
    constexpr Chord e{28, {56, 59, 64}};
    constexpr std::array bars{
        am, g,                              // intro
        am, f, c,          g, am, f, c,  g, // groove
        dm, f, eSuspended, e,               // breakdown and build
        f,  g, am,         c, f,  g, am, e, // chorus
    };
    if (beat >= finalBeat) return am;
    if (beat >= endingBeat) return beat < endingBeat + 2 ? f : g;
    return bars.at(static_cast<std::size_t>(beat / 4));
}

} // namespace tactus::demo
