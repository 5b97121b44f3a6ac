#pragma once

#include "editor-core/timing/tempo_map.h"

#include <array>
#include <string>

namespace tactus {

/// The divisors offered for snapping: ticks in a beat.
inline constexpr std::array snapDivisors{1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16};

/// The nearest tick. A section's ticks end at the next section's start, which is itself a tick.
Seconds snap(const TempoMap& tempo, Seconds time, int divisor);

/// The `count`th tick after `time`, or before it when `count` is negative.
Seconds step(const TempoMap& tempo, Seconds time, int divisor, int count);

/// Undoes the rounding of a written number: 4.333333 becomes 13/3, and 4.33 stays.
Beat settled(Beat beat);

struct GridLine {
    Seconds time;
    /// The denominator of its fraction of a beat, in lowest terms.
    int divisor = 1;
    /// From 0, if it starts a bar.
    std::int64_t bar = 0;
    bool startsBar = false;
};

/// The lines in `span`, thinned by whole divisors, and then by bars, to lie `leastGap` apart.
std::vector<GridLine> gridLines(const TempoMap& tempo, TimeSpan span, int divisor, Seconds leastGap);

/// "01:23.456"
std::string clockText(Seconds time);
/// "31.2": the bar and the beat in it, both from 1.
std::string barText(const TempoMap& tempo, Seconds time);
/// "3/4", "2", "1 1/2" or, off every grid, "0.37".
std::string fractionText(Beats length);

} // namespace tactus
