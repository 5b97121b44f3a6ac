#pragma once

#include <algorithm>
#include <cmath>

namespace tactus::audio {

// A rate is the seconds of the song that pass in a real one.
constexpr double slowestRate = 0.25;
constexpr double fastestRate = 2;

// The nearest rate that can be played; NaN gives 1.
inline double playableRate(double rate) {
    return std::isnan(rate) ? 1 : std::clamp(rate, slowestRate, fastestRate);
}

} // namespace tactus::audio
