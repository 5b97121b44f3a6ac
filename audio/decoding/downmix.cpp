#include "audio/decoding/downmix.h"

#include "audio/decoding/pcm.h"

#include <vector>

namespace tactus::audio {
namespace {

// How much of each channel goes to the left and to the right.
std::vector<StereoFrame> channelShares(int channels) {
    constexpr float halfPower = 0.7071F;
    if (channels == 1) return {{1, 1}};
    std::vector<StereoFrame> shares{{1, 0}, {0, 1}};
    const int unpaired =
        channels % 2 == 1 ? (channels == 7 ? 3 : 1) : (channels >= 6 ? 2 : 0); // centres and bass
    shares.insert(shares.end(), unpaired, {halfPower, halfPower});
    while (std::ssize(shares) < channels) shares.insert(shares.end(), {{halfPower, 0}, {0, halfPower}});

    StereoFrame total;
    for (const StereoFrame share : shares) total += share;
    for (StereoFrame& share : shares) share = share * (1 / total.left);
    return shares;
}

} // namespace

void downmix(std::span<const float> samples, int channels, std::span<StereoFrame> out) {
    if (channels == 2) {
        for (std::size_t at = 0; at < out.size(); ++at)
            out[at] = {tamed(samples[2 * at]), tamed(samples[2 * at + 1])};
        return;
    }
    const std::vector<StereoFrame> shares = channelShares(channels);
    auto sample = samples.begin();
    for (StereoFrame& frame : out) {
        StereoFrame sum;
        for (const StereoFrame share : shares) sum += share * tamed(*sample++);
        frame = sum;
    }
}

} // namespace tactus::audio
