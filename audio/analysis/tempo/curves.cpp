#include "audio/analysis/tempo/curves.h"

#include <numeric>

namespace tactus::audio::tempo {

double timeAt(std::span<const double> times, double index) {
    const int before = std::clamp(static_cast<int>(index), 0, countOf(times) - 2);
    return times[before] + (index - before) * (times[before + 1] - times[before]);
}

double meanOf(std::span<const float> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / std::max(1, countOf(values));
}

double deviationOf(std::span<const float> values) {
    const double mean = meanOf(values);
    double sum = 0;
    for (const float value : values) sum += squared(value - mean);
    return std::sqrt(sum / std::max(1, countOf(values)));
}

double quantile(std::vector<double> values, double share) {
    if (values.empty()) return 0;
    const auto place = values.begin() + nearest(share * (countOf(values) - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

Curve movingMean(std::span<const float> curve, int reach) {
    const int size = countOf(curve);
    Curve means(size);
    double sum = std::accumulate(curve.begin(), curve.begin() + std::min(reach, size), 0.0);
    for (int at = 0; at < size; ++at) {
        if (at + reach < size) sum += curve[at + reach];
        if (at > reach) sum -= curve[at - reach - 1];
        means[at] = static_cast<float>(sum / (std::min(at + reach + 1, size) - std::max(at - reach, 0)));
    }
    return means;
}

Curve standardised(Curve curve, double slight) {
    const double mean = meanOf(curve);
    const double deviation = std::max(deviationOf(curve), slight);
    for (float& value : curve) value = static_cast<float>((value - mean) / deviation);
    return curve;
}

} // namespace tactus::audio::tempo
