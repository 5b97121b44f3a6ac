#pragma once

#include "editor-core/arrows/challenges/hazard.h"

// A route never leaves the four rays from the centre. Cutting these into cells, and time into slices,
// makes testing a move against all hazards a few operations on bits.
namespace tactus::arrows {

constexpr Seconds sliceLength{0.025};

/// A bit for each cell from the centre outward, for up, right, down and left.
using RayCells = std::array<std::uint32_t, 4>;

/// The cells between two distances from the centre, in either order.
std::uint32_t cellsBetween(double from, double to);

/// How far a route keeps from a hazard, beyond touching it.
struct Clearance {
    double distance = 0;
    int slices = 0;
};

/// For a person: the whole route may come 75 ms early or late.
constexpr Clearance roomy{0.15, 3};
/// Only what makes up for the size of cells and slices.
constexpr Clearance grazing{0.08, 0};

/// The cells that the player must keep out of, for each slice of a span.
class Footprint {
public:
    Footprint(Seconds start, int sliceCount) : m_start(start), m_slices(sliceCount), m_first(sliceCount) {}

    void add(const Hazard& hazard, Clearance clearance);
    /// The player must be at rest in the centre then.
    void pin(Seconds time, Clearance clearance);
    void add(const Footprint& other);
    void clear();

    const RayCells& operator[](int slice) const { return m_slices[slice]; }
    /// The slices that have any cell taken lie from `first` up to, but not, `end`.
    int first() const { return m_first; }
    int end() const { return m_end; }

private:
    /// What is there at a slice's start is also there at the end of the one before.
    void mark(int slice, const RayCells& cells, int spread);

    Seconds m_start;
    std::vector<RayCells> m_slices;
    int m_first;
    int m_end = 0;
};

} // namespace tactus::arrows
