#pragma once

#include "editor-core/catch/map.h"

#include <stop_token>

namespace tactus::osu {

/// What a caught object adds to health, before the rehearsal's factor.
constexpr double healthFor(FallingType type) {
    return std::array{0.03, 0.015, 0.0015, 0.0025}[std::size_t(type)];
}

/// What a caught fruit or droplet earns, with the combo that it makes.
double comboPointsFor(FallingType type, int combo);

/// Health does not drain between two objects that have a break between them.
class Rests {
public:
    explicit Rests(const Map& map);

    bool liesBetween(double earlier, double later) const;

private:
    std::vector<double> m_ends;
};

/// What the game learns from a perfect play of the whole map before it starts.
struct Calibration {
    /// Health a ms.
    double drain = 0.00025;
    double healthFactor = 1;
    double fullComboPoints = 0;
};

/// Its cost grows with the map. Asked to stop, it soon returns with no meaningful result.
Calibration rehearse(const Map& map, const Mods& mods, const std::stop_token& stop = {});

} // namespace tactus::osu
