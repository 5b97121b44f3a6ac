#include "tools/demo-song/arrangement.h"

#include "tools/demo-song/score.h"

#include <cmath>

namespace tactus::demo {
namespace {

bool isInBreak(double beat) {
    return beat >= breakdownBeat && beat < chorusBeat;
}

// The band holds its breath for the beat before the chorus.
bool isInGap(double beat) {
    return beat >= chorusBeat - 1 && beat < chorusBeat;
}

// Every `step` beats from `from` up to but without `to`.
std::vector<double> steps(double from, double to, double step) {
    std::vector<double> beats;
    for (int count = 0; from + count * step < to; ++count)
        if (!isInGap(from + count * step)) beats.push_back(from + count * step);
    return beats;
}

std::vector<double> kickBeats() {
    auto beats = steps(0, finalBeat + 1, 1);
    std::erase_if(beats, [](double beat) { return beat > breakdownBeat && beat < buildBeat; });
    return beats;
}

Track kicks() {
    Track track;
    for (const double beat : kickBeats()) track.add(beat, kick(), 1);
    return track;
}

Track snares() {
    Track track;
    for (const double beat : steps(grooveBeat + 1, finalBeat - 2, 2))
        if (!isInBreak(beat)) track.add(beat, snare(), 1);
    for (const double fillEnd : {grooveBeat, grooveBeat + 16, chorusBeat + 16, endingBeat})
        for (const double before : {0.5, 0.25}) track.add(fillEnd - before, snare(), 0.6);

    const auto roll = [&](double from, double to, double step, double firstGain, double lastGain) {
        for (const double beat : steps(from, to, step))
            track.add(beat, snare(), std::lerp(firstGain, lastGain, (beat - from) / (to - from)));
    };
    roll(buildBeat, buildBeat + 4, 0.5, 0.25, 0.5);
    roll(buildBeat + 4, chorusBeat, 0.25, 0.4, 0.9);
    roll(finalBeat - 2, finalBeat, 0.25, 0.5, 0.9);
    track.add(finalBeat, snare(), 1);
    return track;
}

Track cymbals() {
    Track track;
    for (const double beat : steps(0, finalBeat, 0.25)) {
        const bool isOffbeat = std::fmod(beat, 1) == 0.5;
        if (isOffbeat)
            track.add(beat, cymbal(beat >= chorusBeat ? 0.06 : 0.025), isInBreak(beat) ? 0.4 : 0.9, 0.3);
        else if (beat >= grooveBeat && !isInBreak(beat))
            track.add(beat, cymbal(0.012), 0.4, -0.3);
    }
    for (const double side : {-0.9, 0.9}) {
        for (const int beat : {grooveBeat, breakdownBeat, chorusBeat, chorusBeat + 16, finalBeat})
            track.add(beat, cymbal(0.5), 0.7, side);
        track.add(grooveBeat - 4, riser(4 * secondsPerBeat), 0.4, side);
        track.add(buildBeat, riser(8 * secondsPerBeat), 0.8, side);
    }
    return track;
}

Track bass() {
    constexpr Patch patch{.detuneCents = 6,
                          .sine = 0.5,
                          .releaseSeconds = 0.01,
                          .closedHertz = 350,
                          .openHertz = 2200,
                          .closingSeconds = 0.06};
    Track track;
    const auto play = [&](double beat, double beats, int above) {
        track.add(beat, synth(patch, chordAt(beat).bass + above, beats * secondsPerBeat),
                  isInBreak(beat) ? 0.55 : 1);
    };
    for (const double beat : steps(0, finalBeat, 0.5))
        if (beat < breakdownBeat || beat >= buildBeat) play(beat, 0.4, std::fmod(beat, 1) == 0 ? 0 : 12);
    for (const double beat : steps(breakdownBeat, buildBeat, 4)) play(beat, 3.9, 0);
    play(finalBeat, 3, 0);
    return track;
}

Track pads() {
    Track track;
    auto changes = steps(0, finalBeat + 1, 4);
    changes.insert(changes.end() - 1, endingBeat + 2);
    changes.push_back(finalBeat + 3);
    for (std::size_t index = 0; index + 1 < changes.size(); ++index) {
        const double beat = changes[index];
        const double seconds = (changes[index + 1] - beat - (isInGap(beat + 3) ? 1 : 0.1)) * secondsPerBeat;
        const double hertz = beat >= chorusBeat ? 3200 : 1300;
        const Patch patch{.detuneCents = 16,
                          .attackSeconds = 0.02,
                          .releaseSeconds = 0.08,
                          .closedHertz = hertz,
                          .openHertz = 1.7 * hertz,
                          .closingSeconds = 0.7};
        for (const int pitch : chordAt(beat).pitches)
            for (const double side : {-0.9, 0.9})
                track.add(beat, synth(patch, pitch + 0.04 * side, seconds), 1, side);
    }
    return track;
}

Track arpeggio() {
    constexpr std::array order{0, 1, 2, 1, 0, 2, 1, 2};
    Track track;
    for (const double beat : steps(0, finalBeat, 0.25)) {
        const auto step = static_cast<std::size_t>(beat * 4);
        const bool isAlone = beat < grooveBeat || isInBreak(beat);
        const Patch patch{.detuneCents = 5,
                          .closedHertz = 500,
                          .openHertz = isAlone ? 6000.0 : 4000.0,
                          .closingSeconds = 0.04};
        const int pitch = chordAt(beat).pitches[order[step % order.size()]] + 12;
        track.add(beat, synth(patch, pitch, 0.08), isAlone ? 1 : 0.55, step % 2 == 0 ? -0.5 : 0.5);
    }
    track.echo(0.75, 0.3F);
    return track;
}

Track lead() {
    constexpr Patch patch{.detuneCents = 9,
                          .sine = 0.2,
                          .releaseSeconds = 0.035,
                          .closedHertz = 2800,
                          .openHertz = 7500,
                          .closingSeconds = 0.12,
                          .vibratoCents = 18};
    Track track;
    for (const Note& note : melody()) {
        const double seconds = (note.beats - 0.15) * secondsPerBeat;
        track.add(note.beat, synth(patch, note.pitch, seconds), isInBreak(note.beat) ? 0.6 : 1);
        if (note.beat >= chorusBeat) track.add(note.beat, synth(patch, note.pitch - 12, seconds), 0.6);
    }
    track.echo(0.75, 0.28F);
    return track;
}

} // namespace

Track arrangeSong() {
    Track backing;
    backing.add(pads(), 0.13);
    backing.add(arpeggio(), 0.3);
    backing.duck(kickBeats(), 0.7);

    Track low = bass();
    low.duck(kickBeats(), 0.75);

    Track mix;
    mix.add(backing, 1);
    mix.add(lead(), 0.36);
    mix.add(snares(), 0.45);
    mix.add(mix.reverb(), 0.3); // before the bass and the kick, which a room would muddy
    mix.add(cymbals(), 0.22);
    mix.add(low, 0.36);
    mix.add(kicks(), 0.7);
    mix.master(0.68F);
    return mix;
}

} // namespace tactus::demo
