#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

// Arithmetic on evenly sampled values.
namespace tactus::audio::tempo {

using Curve = std::vector<float>;

template <class Range>
int countOf(const Range& range) {
    return static_cast<int>(std::size(range));
}

inline int nearest(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

inline double squared(double value) {
    return value * value;
}

// Interpolates; zero outside the curve.
inline float valueAt(std::span<const float> curve, double index) {
    if (!(index >= 0 && index < countOf(curve) - 1)) return 0;
    const auto before = static_cast<std::size_t>(index);
    const auto past = static_cast<float>(index - static_cast<double>(before));
    return curve[before] + past * (curve[before + 1] - curve[before]);
}

// The time of a fractional beat. It carries on past both ends, and needs two times.
double timeAt(std::span<const double> times, double index);

double meanOf(std::span<const float> values);
double deviationOf(std::span<const float> values);
// Zero if there are no values.
double quantile(std::vector<double> values, double share);

// The mean of each value and those within `reach` of it.
Curve movingMean(std::span<const float> curve, int reach);
// With a mean of 0 and a deviation of 1, or less if it varies by no more than `slight`.
Curve standardised(Curve curve, double slight = 1e-12);

} // namespace tactus::audio::tempo
