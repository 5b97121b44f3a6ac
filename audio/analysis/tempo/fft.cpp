#include "audio/analysis/tempo/fft.h"

#include <numbers>

namespace tactus::audio::tempo {

PowerSpectrum::PowerSpectrum(int size)
    : m_plan(kiss_fftr_alloc(size, 0, nullptr, nullptr), std::free), m_window(size), m_signal(size),
      m_bins(size / 2 + 1), m_power(size / 2 + 1) {
    if (!m_plan) throw std::bad_alloc();
    for (int at = 0; at < size; ++at)
        m_window[at] = static_cast<float>(squared(std::sin(std::numbers::pi * at / size)) / size);
}

std::span<const float> PowerSpectrum::around(const float* centre) {
    std::transform(m_window.begin(), m_window.end(), centre - m_window.size() / 2, m_signal.begin(),
                   std::multiplies());
    return transform();
}

std::span<const float> PowerSpectrum::transform() {
    kiss_fftr(m_plan.get(), m_signal.data(), m_bins.data());
    std::ranges::transform(m_bins, m_power.begin(),
                           [](kiss_fft_cpx bin) { return bin.r * bin.r + bin.i * bin.i; });
    return m_power;
}

std::span<const float> PowerSpectrum::autocorrelation(std::span<const float> signal) {
    std::fill(std::ranges::copy(signal, m_signal.begin()).out, m_signal.end(), 0.0F);
    transform();
    // The power is real and even, so a forward transform of it is the inverse one too.
    std::copy(m_power.rbegin() + 1, m_power.rend() - 1, std::ranges::copy(m_power, m_signal.begin()).out);
    kiss_fftr(m_plan.get(), m_signal.data(), m_bins.data());
    std::ranges::transform(m_bins, m_power.begin(), &kiss_fft_cpx::r);
    return m_power;
}

} // namespace tactus::audio::tempo
