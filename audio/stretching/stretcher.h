#pragma once

#include "audio/stretching/attack_splitter.h"

namespace RubberBand {
class RubberBandStretcher;
}

namespace tactus::audio {

// Makes the sound of a course at its own pitch: frame n of it carries the song at from + n * rate.
class Stretcher {
public:
    Stretcher(const Course& course, double from);
    ~Stretcher();

    // The next few hundred frames, or none while it warms up. They last until the next call.
    std::span<const StereoFrame> next();

private:
    void feedEngine();
    void drainEngine();
    void addAttacks();

    double m_rate;
    double m_from;
    std::unique_ptr<RubberBand::RubberBandStretcher> m_engine;
    Frame m_firstFed;
    Frame m_made; // negative while it warms up
    AttackSplitter m_splitter;
    std::vector<Attack> m_attacks; // their starts are frames of the output

    std::vector<StereoFrame> m_frames;
    std::vector<float> m_left;
    std::vector<float> m_right;
};

} // namespace tactus::audio
