#pragma once

#include <array>
#include <span>
#include <vector>

namespace tactus::audio::tempo {

// Weighted least squares in which each equation ties up to three neighbouring unknowns. Linear in time.
class BandedFit {
public:
    explicit BandedFit(int unknowns) : m_bands(unknowns + 2), m_sums(unknowns + 2) {}

    // Asks that the unknowns from `first` on, times these factors, add up to `value`.
    void add(int first, std::array<double, 3> factors, double value, double weight);
    std::vector<double> solve() &&;

private:
    std::vector<std::array<double, 3>> m_bands; // the diagonal, and the two entries to its right
    std::vector<double> m_sums;
};

} // namespace tactus::audio::tempo
