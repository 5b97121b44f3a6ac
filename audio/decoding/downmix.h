#pragma once

#include "audio/frames.h"

#include <span>

namespace tactus::audio {

// Turns interleaved frames of any number of channels, in WAV's order, into stereo.
void downmix(std::span<const float> samples, int channels, std::span<StereoFrame> out);

} // namespace tactus::audio
