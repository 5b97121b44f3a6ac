#include "audio/decoding/resampling.h"

#include <soxr.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <vector>

namespace tactus::audio {
namespace {

// Most songs have a CD's rate, and soxr takes over half as long on one as decoding its MP3 does. So that
// rate has a plain polyphase filter, which makes a cycle of 160 frames from each 147.
constexpr int cdRate = 44100;
constexpr int cdCycleIn = cdRate / std::gcd(cdRate, sampleRate);
constexpr int cdCycleOut = sampleRate / std::gcd(cdRate, sampleRate);
constexpr int cdTaps = 48;
constexpr int cdTapsBefore = cdTaps / 2 - 1;

using CdFilter = std::array<std::array<float, cdTaps>, cdCycleOut>;

// A sinc under Kaiser's window, for each frame of a cycle.
CdFilter cdFilter() {
    constexpr double beta = 10; // ripple and images of about -100 dB
    const double peak = std::cyl_bessel_i(0, beta);
    CdFilter filter{};
    for (int frame = 0; frame < cdCycleOut; ++frame) {
        for (int tap = 0; tap < cdTaps; ++tap) {
            const double distance = tap - cdTapsBefore - 1.0 * (frame * cdCycleIn % cdCycleOut) / cdCycleOut;
            const double angle = std::numbers::pi * distance;
            const double window =
                std::cyl_bessel_i(0, beta * std::sqrt(1 - std::pow(2 * distance / cdTaps, 2)));
            filter[frame][tap] =
                static_cast<float>((angle == 0 ? 1 : std::sin(angle) / angle) * window / peak);
        }
    }
    return filter;
}

// Cycles are filtered side by side, two to a vector register.
void resampleCd(const StereoFrame* in, std::span<StereoFrame> out) {
    using Pair [[gnu::vector_size(2 * sizeof(StereoFrame))]] = float;
    constexpr int pairs = 10;
    static_assert(sampleRate % (2 * pairs * cdCycleOut) == 0);
    static const CdFilter filter = cdFilter();

    std::array<Pair[pairs], cdCycleIn + cdTaps> rows{};
    for (; !out.empty(); in += 2 * pairs * cdCycleIn, out = out.subspan(2 * pairs * cdCycleOut)) {
        for (int pair = 0; pair < pairs; ++pair) {
            const StereoFrame* cycle = in + 2 * pair * cdCycleIn - cdTapsBefore;
            for (int row = 0; row < std::ssize(rows); ++row) {
                const StereoFrame next = cycle[row + cdCycleIn];
                rows[row][pair] = Pair{cycle[row].left, cycle[row].right, next.left, next.right};
            }
        }
        for (int frame = 0; frame < cdCycleOut; ++frame) {
            const int firstRow = frame * cdCycleIn / cdCycleOut;
            Pair sums[pairs]{};
            for (int tap = 0; tap < cdTaps; ++tap) {
#pragma GCC unroll 10
                for (int pair = 0; pair < pairs; ++pair)
                    sums[pair] += rows[firstRow + tap][pair] * filter[frame][tap];
            }
#pragma GCC unroll 10
            for (int pair = 0; pair < pairs; ++pair) {
                out[2 * pair * cdCycleOut + frame] = {sums[pair][0], sums[pair][1]};
                out[(2 * pair + 1) * cdCycleOut + frame] = {sums[pair][2], sums[pair][3]};
            }
        }
    }
}

// soxr removes its own delay: the first frame out belongs to the time of the first frame in.
void resampleWithSoxr(std::span<const StereoFrame> in, int rate, std::span<StereoFrame> out) {
    static std::mutex creating; // soxr sets global variables as it starts
    std::unique_lock lock(creating);
    const std::unique_ptr<soxr, void (*)(soxr_t)> resampler(
        soxr_create(rate, sampleRate, 2, nullptr, nullptr, nullptr, nullptr), soxr_delete);
    lock.unlock();

    const auto fill = [&](std::span<StereoFrame> room) {
        constexpr std::size_t step = 4096; // given a whole block, soxr spends half its time growing buffers
        for (bool isFlushed = false; !room.empty() && !isFlushed;) {
            isFlushed = in.empty();
            const std::size_t count = std::min(step, in.size());
            std::size_t done = 0;
            soxr_process(resampler.get(), isFlushed ? nullptr : in.data(), count, nullptr, room.data(),
                         room.size(), &done);
            in = in.subspan(count);
            room = room.subspan(done);
        }
    };
    std::vector<StereoFrame> margin(resamplingMargin(rate) * sampleRate / rate);
    fill(margin);
    fill(out);
}

} // namespace

Frame resamplingMargin(int rate) {
    if (rate == sampleRate) return 0;
    const Frame period = rate / std::gcd(rate, sampleRate);
    const Frame filterReach = 256 * (1 + rate / sampleRate);
    return (filterReach / period + 1) * period;
}

void resample(std::span<const StereoFrame> in, int rate, std::span<StereoFrame> out) {
    if (rate == cdRate)
        resampleCd(&in[resamplingMargin(rate)], out);
    else
        resampleWithSoxr(in, rate, out);
}

} // namespace tactus::audio
