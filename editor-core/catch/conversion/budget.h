#pragma once

#include <cstdint>

namespace tactus::osu {

constexpr std::int64_t mostFallingObjects = 5'000'000;

/// What one reading, or one edit, may spend. A few bytes can ask for a billion ticks, or for a curve
/// that takes hours to flatten.
struct Budget {
    std::int64_t fallingObjects = mostFallingObjects;
    /// In averagings of two points.
    std::int64_t curveSteps = 10'000'000'000;
};

} // namespace tactus::osu
