#pragma once

#include "audio/frames.h"

#include <span>

namespace tactus::audio {

// In source frames: wider than the resampler's filter, and a whole number of frames at both rates.
Frame resamplingMargin(int rate);

// From whole seconds at `rate`, with a margin on either side, to the same seconds at 48 kHz. There is no
// delay.
void resample(std::span<const StereoFrame> in, int rate, std::span<StereoFrame> out);

} // namespace tactus::audio
