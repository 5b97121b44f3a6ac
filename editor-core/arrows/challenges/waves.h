#pragma once

#include "editor-core/arrows/challenges/hazard.h"

// The mechanics: what each sends.
namespace tactus::arrows {

/// Hazards that come together, and are kept, moved or dropped together.
struct Wave {
    const Challenge* row = nullptr;
    const Part* part = nullptr;
    /// Of the whole challenge.
    TimeSpan span;
    /// The same for all waves of the part.
    std::uint64_t seed = 0;
    int index = 0;
    Seconds start;
};

std::vector<Wave> wavesOf(const Challenge& row, Seconds start, std::uint64_t seed, double beat);

/// The first is the wave as drawn. Each other is drawn afresh, and most come a little later.
constexpr int variantCount = 12;

std::vector<Hazard> hazardsOf(const Wave& wave, int variant);

} // namespace tactus::arrows
