#include "editor-core/arrows/challenges/footprint.h"

#include "editor-core/arrows/game/rules.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

constexpr double cellLength = 0.125;
constexpr int cellCount = 32;
constexpr std::array<Point, 4> rays{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

std::uint32_t cellRun(int first, int last) {
    return std::uint32_t((std::uint64_t(2) << std::min(last, cellCount - 1)) - (std::uint64_t(1) << first));
}

RayCells cellsNear(const Outline& outline, double reach) {
    const Gauge gauge(outline);
    const double fromCentre = gauge.distanceTo({}) - reach;
    RayCells cells{};
    for (std::size_t ray = 0; ray < rays.size(); ++ray) {
        // Nothing changes within the distance to the edge, so the cells there need no test.
        for (int cell = 0; cell < cellCount; ++cell) {
            const double distance =
                cell == 0 ? fromCentre : gauge.distanceTo(rays[ray] * (cell * cellLength)) - reach;
            const int alike = int(std::min<double>(std::abs(distance) / cellLength, cellCount));
            if (distance <= 0) cells[ray] |= cellRun(cell, cell + alike);
            cell += alike;
        }
    }
    return cells;
}

/// Whether some part of it could graze the player between two slices.
bool isTooFastForSlices(const Hazard& hazard) {
    constexpr double fastest = 16;
    constexpr double radians = std::numbers::pi / 180;
    constexpr double field = cellCount * cellLength;
    const double life = (hazard.ends - hazard.starts).value;
    const Outline& outline = hazard.outline;
    const double lever = std::min(outline.halfLength + outline.ringRadius,
                                  outline.centre.length() + hazard.velocity.length() * life + field);
    return std::max(hazard.velocity.length(), (hazard.velocity + hazard.acceleration * life).length()) +
               hazard.closing + (std::abs(hazard.orbit) * field + std::abs(hazard.spin) * lever) * radians >
           fastest;
}

void addCells(RayCells& cells, const RayCells& more) {
    for (std::size_t ray = 0; ray < rays.size(); ++ray) cells[ray] |= more[ray];
}

} // namespace

std::uint32_t cellsBetween(double from, double to) {
    return cellRun(int(std::lround(std::min(from, to) / cellLength)),
                   int(std::lround(std::max(from, to) / cellLength)));
}

void Footprint::add(const Hazard& hazard, Clearance clearance) {
    if (hazard.arms >= hazard.ends) return;
    const auto sample = [&](Seconds time, int slice) {
        const RayCells cells = cellsNear(hazard.outlineAt(std::clamp(time, hazard.arms, hazard.ends)),
                                         rules::playerRadius + clearance.distance);
        if (cells != RayCells{}) mark(slice, cells, clearance.slices);
    };
    const auto slicesTo = [&](Seconds time) { return (time - m_start) / sliceLength; };
    if (!isTooFastForSlices(hazard)) {
        for (int slice = int(std::floor(slicesTo(hazard.arms))); slice < slicesTo(hazard.ends) + 1; ++slice)
            sample(m_start + sliceLength * slice, slice);
        return;
    }
    for (auto tick = std::int64_t(hazard.arms.value * rules::ticksPerSecond);
         double(tick) < hazard.ends.value * rules::ticksPerSecond; ++tick) {
        const Seconds time{double(tick) / rules::ticksPerSecond};
        sample(time, int(std::floor(slicesTo(time))));
    }
}

void Footprint::pin(Seconds time, Clearance clearance) {
    const std::uint32_t away = cellRun(1, cellCount);
    mark(int(std::lround((time - m_start) / sliceLength)), {away, away, away, away}, clearance.slices);
}

void Footprint::mark(int slice, const RayCells& cells, int spread) {
    const int first = std::max(0, slice - 1 - spread);
    const int end = std::min(int(m_slices.size()), slice + 1 + spread);
    if (first >= end) return;
    for (int i = first; i < end; ++i) addCells(m_slices[i], cells);
    m_first = std::min(m_first, first);
    m_end = std::max(m_end, end);
}

void Footprint::add(const Footprint& other) {
    for (int i = other.m_first; i < other.m_end; ++i) addCells(m_slices[i], other[i]);
    m_first = std::min(m_first, other.m_first);
    m_end = std::max(m_end, other.m_end);
}

void Footprint::clear() {
    for (int i = m_first; i < m_end; ++i) m_slices[i] = {};
    m_first = int(m_slices.size());
    m_end = 0;
}

} // namespace tactus::arrows
