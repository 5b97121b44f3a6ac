#pragma once

#include "audio/analysis/tempo/curves.h"

#include <kiss_fftr.h>

#include <memory>

namespace tactus::audio::tempo {

// The power in each bin of a real signal of one even size.
class PowerSpectrum {
public:
    explicit PowerSpectrum(int size);

    // Each result lasts until the next call.

    // Under a Hann window, centred on a sample that has half the size on either side.
    std::span<const float> around(const float* centre);
    // By lag, unscaled. The signal and the longest lag that is used must together fit the size.
    std::span<const float> autocorrelation(std::span<const float> signal);

private:
    std::span<const float> transform();

    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_plan;
    Curve m_window;
    Curve m_signal;
    std::vector<kiss_fft_cpx> m_bins;
    Curve m_power;
};

} // namespace tactus::audio::tempo
