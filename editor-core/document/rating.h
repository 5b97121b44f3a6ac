#pragma once

#include "editor-core/timing/units.h"

#include <vector>

namespace tactus {

/// How hard a chart is, as a whole and along its length.
struct Rating {
    double value = 0;
    /// One strain for each `step` from `start`.
    std::vector<float> strains;
    Seconds start;
    Seconds step;
};

} // namespace tactus
