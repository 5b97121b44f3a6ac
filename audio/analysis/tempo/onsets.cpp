#include "audio/analysis/tempo/onsets.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

Curve inBand(const std::array<Curve, RegisterCount>& curves, Band band) {
    if (band != Band::Middle) return curves[band == Band::Low ? Bass : Air];
    Curve mean(curves[Body].size());
    std::ranges::transform(curves[Body], curves[Presence], mean.begin(),
                           [](float body, float presence) { return std::midpoint(body, presence); });
    return mean;
}

// A swell has no attack to find, and keeps the time of its rise.
double attackNear(const Curve& attacks, double time) {
    constexpr int reach = attackRate / 60;
    const int centre = std::min(nearest(time * attackRate), countOf(attacks) - 1);
    const auto peak = std::max_element(attacks.begin() + std::max(0, centre - reach),
                                       attacks.begin() + std::min(countOf(attacks), centre + reach + 1));
    return *peak < 0.3F ? time : static_cast<double>(peak - attacks.begin()) / attackRate;
}

} // namespace

std::vector<Onset> findOnsets(const Features& features, Band band) {
    const Curve rise = inBand(features.rise, band);
    const Curve loudness = inBand(features.loudness, band);
    const Curve contrast = contrastOf(rise, loudness);
    const Curve held = movingMean(loudness, riseRate / 20);
    const Curve& attacks = band == Band::High ? features.highAttack : features.attack;
    // Few bins lie in the low band, so steady sound flutters most there.
    const float leastShare = band == Band::Low ? 0.45F : 0.15F;
    const int reach = band == Band::Low ? riseRate / 20 : riseRate / 33;

    std::vector<Onset> onsets;
    float strongest = 0;
    for (int at = 0; at < countOf(rise); ++at) {
        if (contrast[at] < 1.5F || rise[at] < leastShare * held[at]) continue;
        const auto peak = std::max_element(rise.begin() + std::max(0, at - reach),
                                           rise.begin() + std::min(countOf(rise), at + reach + 1));
        if (peak != rise.begin() + at) continue;
        onsets.push_back({attackNear(attacks, static_cast<double>(at) / riseRate), rise[at]});
        strongest = std::max(strongest, rise[at]);
    }
    for (Onset& onset : onsets) onset.strength /= strongest;
    return onsets;
}

} // namespace tactus::audio::tempo
