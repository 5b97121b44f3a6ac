#pragma once

#include "audio/analysis/tempo/features.h"
#include "audio/analysis/timing.h"

namespace tactus::audio::tempo {

std::vector<Onset> findOnsets(const Features& features, Band band);

} // namespace tactus::audio::tempo
