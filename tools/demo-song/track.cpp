#include "tools/demo-song/track.h"

#include "tools/demo-song/score.h"

#include <algorithm>
#include <cmath>

namespace tactus::demo {
namespace {

using audio::Frame;
using audio::StereoFrame;

Frame frameOfBeat(double beat) {
    return audio::frameAt(beat * secondsPerBeat);
}

// Schroeder's design: damped combs side by side, then all-passes that blur their echoes.
Sound reverberate(const Sound& dry, int spread) {
    constexpr float feedback = 0.85F;
    constexpr float brightness = 0.55F;
    Sound wet(dry.size());
    for (const int length : {1427, 1559, 1693, 1823, 1951, 2083}) {
        Sound line(length + spread);
        float damped = 0;
        for (std::size_t frame = 0; frame < dry.size(); ++frame) {
            float& delayed = line[frame % line.size()];
            wet[frame] += delayed / 6;
            damped += brightness * (delayed - damped);
            delayed = dry[frame] + feedback * damped;
        }
    }
    for (const int length : {601, 479, 367, 241}) {
        Sound line(length + spread);
        for (std::size_t frame = 0; frame < dry.size(); ++frame) {
            float& delayed = line[frame % line.size()];
            const float fed = wet[frame] + 0.6F * delayed;
            wet[frame] = delayed - 0.6F * fed;
            delayed = fed;
        }
    }
    return wet;
}

float highestSample(std::span<const StereoFrame> frames) {
    float highest = 0;
    for (const auto [left, right] : frames) highest = std::max({highest, std::abs(left), std::abs(right)});
    return highest;
}

} // namespace

Track::Track() : m_frames(frameOfBeat(finalBeat + 8)) {}

void Track::add(double beat, const Sound& sound, double gain, double pan) {
    const StereoFrame sides{static_cast<float>(gain * std::sqrt(1 - pan)),
                            static_cast<float>(gain * std::sqrt(1 + pan))};
    const auto rest = std::span(m_frames).subspan(frameOfBeat(beat));
    for (std::size_t frame = 0; frame < std::min(sound.size(), rest.size()); ++frame)
        rest[frame] += sides * sound[frame];
}

void Track::add(const Track& other, double gain) {
    for (std::size_t frame = 0; frame < m_frames.size(); ++frame)
        m_frames[frame] += other.m_frames[frame] * static_cast<float>(gain);
}

void Track::duck(std::span<const double> beats, double depth) {
    const Frame length = frameOfBeat(0.7);
    for (const double beat : beats) {
        for (Frame frame = 0; frame < length; ++frame) {
            const double progress = static_cast<double>(frame) / static_cast<double>(length);
            const double dip = std::min(progress * 100, std::pow(1 - progress, 2));
            StereoFrame& sound = m_frames[frameOfBeat(beat) + frame];
            sound = sound * static_cast<float>(1 - depth * dip);
        }
    }
}

void Track::echo(double beats, float feedback) {
    const Frame delay = frameOfBeat(beats);
    std::vector<StereoFrame> repeats(m_frames.size());
    for (Frame frame = delay; frame < std::ssize(m_frames); ++frame) {
        const StereoFrame earlier = repeats[frame - delay];
        repeats[frame] =
            StereoFrame{m_frames[frame - delay].left + earlier.right, 1.5F * earlier.left} * feedback;
    }
    for (std::size_t frame = 0; frame < m_frames.size(); ++frame) m_frames[frame] += repeats[frame];
}

Track Track::reverb() const {
    Sound dry;
    for (const auto [left, right] : m_frames) dry.push_back((left + right) / 2);
    Track room;
    room.add(0, reverberate(dry, 0), 1, -1);
    room.add(0, reverberate(dry, 29), 1, 1);
    return room;
}

void Track::master(float peak) {
    constexpr float drive = 1.4F;
    const float gain = drive / highestSample(m_frames);
    const auto fadeFrames = static_cast<float>(frameOfBeat(3));
    auto framesLeft = m_frames.size();
    for (StereoFrame& frame : m_frames) {
        const float fade = std::min(1.0F, static_cast<float>(--framesLeft) / fadeFrames);
        frame = StereoFrame{std::tanh(frame.left * gain), std::tanh(frame.right * gain)} *
                (fade * peak / std::tanh(drive));
    }
}

} // namespace tactus::demo
