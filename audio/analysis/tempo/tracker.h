#pragma once

#include "audio/analysis/tempo/pulse.h"

namespace tactus::audio::tempo {

// The time of each pulse from `from` to `to`. They keep step with the music, at any phase of its beat.
std::vector<double> trackPulses(const Curve& onsets, const Stretch& stretch, double from, double to);

} // namespace tactus::audio::tempo
