#pragma once

#include "audio/cue.h"

#include <array>
#include <span>

namespace tactus::audio {

// The samples that are ringing. It must never hold the last reference to one.
class Voices {
public:
    static constexpr std::size_t capacity = 256;

    // The sample begins `delay` frames into the next mix. Only when every voice is busy does it
    // take the place of another, the one nearest to its end.
    void start(const Cue& cue, Frame delay) noexcept;
    void addTo(std::span<StereoFrame> out, Bus bus) noexcept;

private:
    struct Voice {
        Cue cue;
        Frame played = 0; // negative while it waits

        Frame framesLeft() const { return std::ssize(cue.sample->frames) - played; }
    };

    std::array<Voice, capacity> m_voices;
    std::size_t m_busy = 0; // the first ones
};

} // namespace tactus::audio
