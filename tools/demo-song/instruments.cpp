#include "tools/demo-song/instruments.h"

#include "audio/frames.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace tactus::demo {
namespace {

using audio::sampleRate;
constexpr double turn = 2 * std::numbers::pi;

double noise() {
    static std::minstd_rand random; // never seeded, so every run makes the same song
    return 2.0 * static_cast<double>(random()) / std::minstd_rand::max() - 1;
}

// A state-variable filter that stays stable while its cutoff moves.
class Filter {
public:
    double lowPass(double input, double hertz) {
        constexpr double damping = 1.1;
        const double gain = std::tan(turn / 2 * hertz / sampleRate);
        const double band = (m_band + gain * (input - m_low)) / (1 + gain * (gain + damping));
        const double low = m_low + gain * band;
        m_band = 2 * band - m_band;
        m_low = 2 * low - m_low;
        m_high = input - damping * band - low;
        return low;
    }
    double highPass(double input, double hertz) {
        lowPass(input, hertz);
        return m_high;
    }

private:
    double m_band = 0;
    double m_low = 0;
    double m_high = 0;
};

// Its corner is rounded over two samples, which keeps aliasing down.
double saw(double phase, double step) {
    const double plain = 2 * phase - 1;
    if (phase < step) return plain + std::pow(1 - phase / step, 2);
    if (phase > 1 - step) return plain - std::pow(1 + (phase - 1) / step, 2);
    return plain;
}

// Samples a function of time, and fades its last moment.
template <typename Wave>
Sound sampled(double seconds, Wave wave) {
    constexpr double fadeSeconds = 0.005;
    Sound sound(audio::frameAt(seconds));
    for (audio::Frame frame = 0; frame < std::ssize(sound); ++frame) {
        const double time = audio::secondsAt(frame);
        sound[frame] = static_cast<float>(wave(time) * std::min(1.0, (seconds - time) / fadeSeconds));
    }
    return sound;
}

} // namespace

Sound kick() {
    double phase = 0;
    return sampled(0.35, [&](double time) {
        phase += (50 + 170 * std::exp(-time / 0.022)) / sampleRate;
        return std::tanh(1.8 * std::sin(turn * phase) * std::exp(-time / 0.085)) +
               0.3 * noise() * std::exp(-time / 0.002);
    });
}

Sound snare() {
    Filter high;
    Filter low;
    return sampled(0.35, [&](double time) {
        const double wires = low.lowPass(high.highPass(noise(), 900), 8000) * std::exp(-time / 0.07);
        return 1.2 * wires + 0.7 * std::sin(turn * 196 * time) * std::exp(-time / 0.04);
    });
}

Sound cymbal(double decaySeconds) {
    Filter high;
    Filter low;
    return sampled(6 * decaySeconds, [&](double time) {
        return low.lowPass(high.highPass(noise(), 6500), 13000) * std::exp(-time / decaySeconds);
    });
}

Sound riser(double seconds) {
    Filter high;
    Filter low;
    return sampled(seconds, [&](double time) {
        const double progress = time / seconds;
        const double hertz = 300 * std::pow(20, progress);
        return low.lowPass(high.highPass(noise(), hertz), 1.5 * hertz) * progress;
    });
}

Sound synth(const Patch& patch, double pitch, double seconds) {
    std::array phases{noise() / 2 + 0.5, 0.5, noise() / 2 + 0.5}; // the middle one in step with the sine
    Filter filter;
    return sampled(seconds + 5 * patch.releaseSeconds, [&](double time) {
        const double vibrato =
            patch.vibratoCents * std::clamp(4 * time - 0.8, 0.0, 1.0) * std::sin(turn * 5.5 * time);
        double saws = 0;
        for (int voice = 0; voice < 3; ++voice) {
            const double cents = 100 * (pitch - 69) + vibrato + (voice - 1) * patch.detuneCents;
            const double step = 440 * std::exp2(cents / 1200) / sampleRate;
            phases[voice] = std::fmod(phases[voice] + step, 1);
            saws += saw(phases[voice], step) * (voice == 1 ? 0.5 : 0.25);
        }
        const double cutoff =
            std::lerp(patch.closedHertz, patch.openHertz, std::exp(-time / patch.closingSeconds));
        const double level = std::min(1.0, time / patch.attackSeconds) *
                             std::exp(-std::max(0.0, time - seconds) / patch.releaseSeconds);
        return (filter.lowPass(saws, cutoff) - patch.sine * std::sin(turn * phases[1])) * level;
    });
}

} // namespace tactus::demo
