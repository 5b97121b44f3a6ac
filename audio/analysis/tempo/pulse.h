#pragma once

#include "audio/analysis/tempo/features.h"

namespace tactus::audio::tempo {

// A part of the song whose pulse may drift but does not jump. That pulse is the beat, or
// stands in a simple ratio to it.
struct Stretch {
    int firstSecond = 0;
    Curve periods;      // of the pulse in seconds, for each second
    double clarity = 0; // how well the onsets repeat at that pulse in the clearer seconds, up to 1

    int endSecond() const { return firstSecond + countOf(periods); }
    void scaleBy(double factor) {
        for (float& period : periods) period *= static_cast<float>(factor);
    }
    double periodAt(double time) const {
        return periods[std::clamp(nearest(time) - firstSecond, 0, countOf(periods) - 1)];
    }
};

// They cover the song, in order. There are none after a stop request.
std::vector<Stretch> findStretches(const Curve& onsets, const std::stop_token& stop);

} // namespace tactus::audio::tempo
