#pragma once

#include "audio/analysis/tempo/features.h"

namespace tactus::audio::tempo {

struct Bar {
    int length = 4;
    std::vector<int> downbeats; // each beat of the first bar, the likeliest downbeat first
};

Bar findBar(const Features& features, std::span<const double> beats);

} // namespace tactus::audio::tempo
