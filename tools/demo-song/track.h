#pragma once

#include "audio/frames.h"
#include "tools/demo-song/instruments.h"

#include <span>

namespace tactus::demo {

// Stereo sound as long as the song, with the effects of a mixing desk.
class Track {
public:
    Track();

    // `pan` runs from -1 (left) to 1 (right).
    void add(double beat, const Sound& sound, double gain, double pan = 0);
    void add(const Track& other, double gain);

    // Dips at each of the beats and swells back, to make room for the kick.
    void duck(std::span<const double> beats, double depth);
    // Adds repeats that cross from side to side.
    void echo(double beats, float feedback);
    // The room's sound alone.
    Track reverb() const;
    // Rounds the peaks off, fades the tail out and sets the highest sample.
    void master(float peak);

    std::span<const audio::StereoFrame> frames() const { return m_frames; }

private:
    std::vector<audio::StereoFrame> m_frames;
};

} // namespace tactus::demo
