#pragma once

#include "audio/mixer.h"

#include <atomic>
#include <limits>

namespace tactus::audio {

// Draws sound from the mixer, for a device or in place of one, and knows when each frame is heard.
// Times are seconds on one steady clock. The two feeding calls may come from different threads.
class Output {
public:
    explicit Output(Mixer& mixer, double now) : m_mixer(mixer), m_origin(now) {}

    // The device's callback; the first frame of `out` will be heard `latency` seconds from now.
    void feedDevice(std::span<StereoFrame> out, double now, double latency) noexcept;

    // The silent clock: unless a device is being fed, mixes what is due and drops it.
    // Returns the seconds until it should be called again.
    double feedSilence(double now);

    // Never decreases. For one thread at a time.
    Frame frameHeard(double now);

private:
    Mixer& m_mixer;
    std::atomic_flag m_isRendering;
    std::atomic<Frame> m_rendered = 0;
    std::atomic<double> m_origin; // when output frame 0 was heard, had there been no gaps since
    std::atomic<double> m_deviceFedAt = -std::numeric_limits<double>::infinity();
    Frame m_heard = 0;
};

} // namespace tactus::audio
