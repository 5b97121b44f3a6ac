#include "audio/analysis/tempo/banded.h"

namespace tactus::audio::tempo {

void BandedFit::add(int first, std::array<double, 3> factors, double value, double weight) {
    for (int row = 0; row < 3; ++row) {
        m_sums[first + row] += weight * factors[row] * value;
        for (int column = row; column < 3; ++column)
            m_bands[first + row][column - row] += weight * factors[row] * factors[column];
    }
}

std::vector<double> BandedFit::solve() && {
    const int size = static_cast<int>(m_sums.size()) - 2;
    for (int row = 0; row < size; ++row) {
        for (int below = 1; below < 3; ++below) {
            const double factor = m_bands[row][below] / m_bands[row][0];
            m_sums[row + below] -= factor * m_sums[row];
            for (int column = below; column < 3; ++column)
                m_bands[row + below][column - below] -= factor * m_bands[row][column];
        }
    }
    for (int row = size - 1; row >= 0; --row) {
        const auto& band = m_bands[row];
        m_sums[row] = (m_sums[row] - band[1] * m_sums[row + 1] - band[2] * m_sums[row + 2]) / band[0];
    }
    m_sums.resize(size);
    return std::move(m_sums);
}

} // namespace tactus::audio::tempo
