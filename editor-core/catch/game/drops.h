#pragma once

#include "editor-core/catch/falling.h"

// The game reckons in map time, as plain doubles in ms.
namespace tactus::osu {

/// Where a hyperdash leads, and how soon.
struct Hyperdash {
    double x = 0;
    /// The ms from the hyperdash to its target.
    double gap = 0;

    /// What it multiplies the speed of a catcher by that caught it at `catcherX`; 1 for no boost.
    double boostFrom(double catcherX) const;
};

/// A falling object, as far as the rules need it.
struct Drop {
    double time = 0;
    float x = 0;
    FallingType type = FallingType::Fruit;
    LineId owner = LineId::None;
    std::optional<Hyperdash> hyperdash;
};

/// What is due in the span, ends included, in the order that it is judged.
std::vector<Drop> dropsIn(const Map& map, TimeSpan span, const Mods& mods);

/// Hands out the drops of a span in turn, and converts only a few seconds of the map ahead.
class DropQueue {
public:
    /// The map must outlive it.
    DropQueue(const Map& map, TimeSpan span, const Mods& mods);

    /// Null after the last.
    const Drop* next() const { return m_next < m_drops.size() ? &m_drops[m_next] : nullptr; }
    /// A far `horizon`, the time up to which all will be taken, saves converting in many small parts.
    Drop take(Seconds horizon);

private:
    void refill(Seconds horizon);

    const Map& m_map;
    Mods m_mods;
    /// What has not been converted yet.
    TimeSpan m_rest;
    std::vector<Drop> m_drops;
    std::size_t m_next = 0;
};

/// Stands for all of any map.
constexpr TimeSpan wholeMap{{-endOfTime}, {endOfTime}};

} // namespace tactus::osu
