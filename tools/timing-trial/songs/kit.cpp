#include "tools/timing-trial/songs/kit.h"

#include "audio/frames.h"

#include <algorithm>
#include <numbers>

namespace tactus::trial {
namespace {

using audio::sampleRate;
constexpr double turn = 2 * std::numbers::pi;

double shareOfStep(double hertz) {
    return 1 - std::exp(-turn * hertz / sampleRate);
}

// A falling tone with a burst of noise.
struct Drum {
    double level = 1;
    double attack = 0.0005;
    double hertz = 0;
    double sweep = 0; // the tone starts this many times higher
    double toneDecay = 0.1;
    double noise = 1;
    double noiseDecay = 0.1;
    double noiseFrom = 0;
    double noiseTo = 20000;
};

Samples struck(const Drum& drum, Draws& draws) {
    Samples sound(audio::frameAt(6 * std::max(drum.noiseDecay, drum.toneDecay)));
    const double upper = shareOfStep(drum.noiseTo);
    const double lower = shareOfStep(drum.noiseFrom);
    double phase = 0;
    double hiss = 0;
    double rumble = 0;
    for (audio::Frame frame = 0; frame < std::ssize(sound); ++frame) {
        const double time = audio::secondsAt(frame);
        phase += turn * drum.hertz * (1 + drum.sweep * std::exp(-time / 0.015)) / sampleRate;
        hiss += upper * (draws.between(-1, 1) - hiss);
        rumble += lower * (hiss - rumble);
        sound[frame] = static_cast<float>(drum.level * std::min(1.0, time / drum.attack) *
                                          (std::sin(phase) * std::exp(-time / drum.toneDecay) +
                                           drum.noise * (hiss - rumble) * std::exp(-time / drum.noiseDecay)));
    }
    return sound;
}

Voice drawnVoice(Draws& draws, double slowestAttack, double longestDecay, double brightest) {
    return {slowestAttack * draws.between(0.1, 1), longestDecay * draws.between(0.15, 1),
            brightest * draws.between(0.2, 1)};
}

} // namespace

const Samples& Voice::note(int pitch) {
    Samples& sound = m_notes[pitch];
    if (!sound.empty()) return sound;
    sound.resize(4 * sampleRate);
    const double step = 440 * std::exp2((pitch - 69) / 12.0) / sampleRate;
    const double fade = std::exp(-1 / (m_decay * sampleRate));
    const double open = shareOfStep(m_bright);
    double level = 1;
    double phase = 0.5;
    double once = 0;
    double twice = 0;
    for (audio::Frame frame = 0; frame < std::ssize(sound); ++frame) {
        phase += phase + step >= 1 ? step - 1 : step;
        level *= fade;
        once += open * (0.4 + 0.6 * level) * (2 * phase - 1 - once);
        twice += open * (0.4 + 0.6 * level) * (once - twice);
        sound[frame] =
            static_cast<float>(twice * (level + 1e-6) * std::min(1.0, audio::secondsAt(frame) / m_attack));
    }
    return sound;
}

Kit::Kit(Draws& draws)
    : bass(drawnVoice(draws, 0.01, 1, 1200)), keys(drawnVoice(draws, 0.008, 1, 5000)),
      pad(draws.between(0.15, 0.6), 8, 1500), lead(drawnVoice(draws, 0.04, 1.5, 4000)) {
    const auto any = [&](double least, double most) { return draws.between(least, most); };
    kick = struck({any(0.4, 1), any(0.0003, 0.004), any(42, 75), any(0.5, 4), any(0.04, 0.16), any(0.03, 0.7),
                   any(0.003, 0.015), 500, any(2000, 9000)},
                  draws);
    snare = struck({any(0.15, 0.5), any(0.0003, 0.003), any(160, 330), 0.3, any(0.01, 0.06), any(1, 3),
                    any(0.025, 0.12), any(150, 1200), any(2500, 10000)},
                   draws);
    tom = struck({any(0.3, 0.6), 0.001, any(90, 160), 0.6, 0.12, 0.4, 0.02, 200, 4000}, draws);
    hat =
        struck({.level = any(0.1, 0.7), .noiseDecay = any(0.008, 0.04), .noiseFrom = any(5000, 9000)}, draws);
    openHat =
        struck({.level = any(0.2, 1), .noiseDecay = any(0.05, 0.15), .noiseFrom = any(4000, 8000)}, draws);
    click = struck({any(0.3, 1), 0.0002, any(600, 2500), 0, any(0.002, 0.02), any(0, 1), 0.003}, draws);
    crash = struck({.level = any(0.2, 0.5), .attack = 0.003, .noiseDecay = 0.6, .noiseFrom = 3000}, draws);
}

void master(Samples& mix, Draws& draws) {
    const auto wet = static_cast<float>(draws.between(0, 0.12));
    const auto feedback = static_cast<float>(draws.between(0.6, 0.88));
    const Samples dry = mix;
    for (int wall = 0; wall < 4; ++wall) {
        Samples echo(audio::frameAt(draws.between(0.023, 0.061)));
        for (std::size_t frame = 0, at = 0; frame < mix.size();
             ++frame, at = at + 1 == echo.size() ? 0 : at + 1) {
            mix[frame] += wet * echo[at];
            echo[at] = dry[frame] + feedback * echo[at] + 1e-9F; // which keeps it from slow subnormal numbers
        }
    }
    const auto drive = static_cast<float>(draws.between(0.4, 3));
    const double hiss = std::pow(10, draws.between(-4, -2.2));
    for (float& sample : mix) {
        const float driven = drive * sample;
        sample =
            0.9F * driven / std::sqrt(1 + driven * driven) + static_cast<float>(draws.between(-hiss, hiss));
    }
}

} // namespace tactus::trial
