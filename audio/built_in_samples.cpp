#include "audio/samples.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <numbers>
#include <random>

namespace tactus::audio {
namespace {

// A sine that dies away. It starts at its crest, so the attack is on the very first frame.
struct Ring {
    double hertz = 0;
    double level = 0;
    double decaySeconds = 0;
};

// Noise in a band, dying away.
struct Hiss {
    double lowHertz = 0;
    double highHertz = 0;
    double level = 0;
    double decaySeconds = 0;
    double startSeconds = 0;
};

struct Recipe {
    double seconds = 0;
    float peak = 0;
    std::vector<Ring> rings;
    std::vector<Hiss> hisses;
};

Recipe recipeFor(BuiltInSample which) {
    switch (which) {
    case BuiltInSample::Hit:
        return {0.09,
                0.6F,
                {{440, 0.5, 0.012}, {1180, 0.7, 0.011}, {2750, 0.35, 0.006}},
                {{2500, 9000, 0.9, 0.005}}};
    case BuiltInSample::Accent:
        return {
            0.2, 0.65F, {{220, 0.6, 0.02}, {1760, 0.6, 0.03}, {2637, 0.4, 0.025}}, {{3000, 11000, 1, 0.009}}};
    case BuiltInSample::Whistle:
        return {
            0.28, 0.45F, {{2093, 1, 0.06}, {2104, 0.4, 0.07}, {3136, 0.3, 0.04}}, {{2000, 5000, 0.3, 0.01}}};
    case BuiltInSample::Finish:
        return {
            0.8,
            0.55F,
            {{110, 0.5, 0.04}, {900, 0.4, 0.004}, {3370, 0.08, 0.15}, {5210, 0.07, 0.12}, {7930, 0.05, 0.1}},
            {{4500, 13000, 1, 0.17}, {600, 4000, 0.5, 0.04}}};
    case BuiltInSample::Clap:
        return {0.18,
                0.6F,
                {{1100, 0.45, 0.003}},
                {{900, 3500, 1, 0.004}, {900, 3500, 0.7, 0.004, 0.008}, {1000, 4500, 0.7, 0.03, 0.016}}};
    case BuiltInSample::Tick: return {0.03, 0.35F, {{3200, 1, 0.004}, {5100, 0.4, 0.002}}, {}};
    case BuiltInSample::Crit:
        return {0.25, 0.3F, {{2637, 1, 0.05}, {3951, 0.7, 0.06}, {5274, 0.3, 0.04}}, {}};
    case BuiltInSample::Miss:
        return {0.3, 0.65F, {{98, 1, 0.07}, {139, 0.8, 0.06}, {208, 0.4, 0.04}}, {{150, 900, 0.8, 0.03}}};
    case BuiltInSample::Hurt:
        return {0.35, 0.65F, {{73, 1, 0.09}, {311, 0.5, 0.05}, {330, 0.5, 0.05}}, {{400, 5000, 1.2, 0.05}}};
    case BuiltInSample::MetronomeBeat: return {0.07, 0.5F, {{880, 1, 0.012}, {2350, 0.3, 0.005}}, {}};
    case BuiltInSample::MetronomeBar: return {0.09, 0.65F, {{1320, 1, 0.016}, {3520, 0.3, 0.006}}, {}};
    }
    return {};
}

constexpr double radiansPerTurn = 2 * std::numbers::pi;

void addRing(std::vector<double>& sound, const Ring& ring) {
    for (Frame frame = 0; frame < std::ssize(sound); ++frame) {
        const double time = secondsAt(frame);
        sound[frame] +=
            ring.level * std::cos(radiansPerTurn * ring.hertz * time) * std::exp(-time / ring.decaySeconds);
    }
}

void addHiss(std::vector<double>& sound, const Hiss& hiss, std::minstd_rand& random) {
    const auto smoothing = [](double hertz) { return 1 - std::exp(-radiansPerTurn * hertz / sampleRate); };
    const double fast = smoothing(hiss.highHertz);
    const double slow = smoothing(hiss.lowHertz);
    std::uniform_real_distribution<double> noise(-2, 2);
    double smoothed = 0;
    double belowHigh = 0;
    double belowLow = 0;
    for (Frame frame = frameAt(hiss.startSeconds); frame < std::ssize(sound); ++frame) {
        smoothed += fast * (noise(random) - smoothed);
        belowHigh += fast * (smoothed - belowHigh);
        belowLow += slow * (belowHigh - belowLow);
        const double age = secondsAt(frame) - hiss.startSeconds;
        sound[frame] += hiss.level * (belowHigh - belowLow) * std::exp(-age / hiss.decaySeconds);
    }
}

Sample synthesise(const Recipe& recipe) {
    std::vector<double> sound(frameAt(recipe.seconds));
    std::minstd_rand random;
    for (const Ring& ring : recipe.rings) addRing(sound, ring);
    for (const Hiss& hiss : recipe.hisses) addHiss(sound, hiss, random);

    const auto [lowest, highest] = std::ranges::minmax(sound);
    const double gain = recipe.peak / std::max(-lowest, highest);
    Sample sample;
    for (std::size_t frame = 0; frame < sound.size(); ++frame) {
        const double shareLeft = 1 - static_cast<double>(frame + 1) / static_cast<double>(sound.size());
        const auto value = static_cast<float>(sound[frame] * gain * std::min(1.0, 4 * shareLeft));
        sample.frames.push_back({value, value});
    }
    return sample;
}

} // namespace

std::shared_ptr<const Sample> builtInSample(BuiltInSample which) {
    static std::mutex mutex;
    static std::array<std::shared_ptr<const Sample>, static_cast<int>(BuiltInSample::MetronomeBar) + 1> made;
    const std::scoped_lock lock(mutex);
    auto& sample = made.at(static_cast<std::size_t>(which));
    if (!sample) sample = std::make_shared<const Sample>(synthesise(recipeFor(which)));
    return sample;
}

} // namespace tactus::audio
