#include "audio/decoding/resampling.h"

#include <soxr.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <numeric>
#include <vector>

namespace tactus::audio {

Frame resamplingMargin(int rate) {
    if (rate == sampleRate) return 0;
    const Frame period = rate / std::gcd(rate, sampleRate);
    const Frame filterReach = 256 * (1 + rate / sampleRate);
    return (filterReach / period + 1) * period;
}

// soxr removes its own delay: the first frame out belongs to the time of the first frame in.
void resample(std::span<const StereoFrame> in, int rate, std::span<StereoFrame> out) {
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

} // namespace tactus::audio
