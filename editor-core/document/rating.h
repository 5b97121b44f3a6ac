#pragma once

#include "editor-core/timing/units.h"

#include <vector>

namespace tactus {

/// How hard a chart is, as a whole and along its length.
struct Rating {
    double value = 0;
    /// One strain for each `step` from `start`: the value of a long chart that is all like that part.
    std::vector<float> strains;
    Seconds start;
    Seconds step;

    Seconds end() const { return start + step * double(strains.size()); }
    /// Of the steps that the span touches.
    float highestIn(TimeSpan span) const;
};

/// Strain rises with each effort and dies away between them. The hardest moments count the most.
/// This is osu!'s way, and levels share it.
class StrainMeter {
public:
    /// In time order; `time` is in ms, as the player lives them.
    void add(double time, double effort);

    /// `scale` turns a weighted mean of peaks into the game's unit. The song plays at `rate`.
    Rating rating(double (*scale)(double), Seconds start = {}, double rate = 1) const;

private:
    struct Peak {
        /// The one that ends at this many section lengths.
        double section = 0;
        double strain = 0;
    };

    /// Sections of silence are left out.
    std::vector<Peak> m_peaks;
    double m_strain = 0;
    double m_time = 0;
};

} // namespace tactus
