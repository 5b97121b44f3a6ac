#pragma once

#include "editor-core/catch/game/catcher.h"

namespace tactus::osu {

/// A fruit or droplet that no player can get to without missing an earlier one.
struct Uncatchable {
    Drop drop;
    /// The px by which the catcher falls short at best.
    double shortfall = 0;
};

/// Every place that the catcher can be in at each drop, on a way that catches all that it is asked to.
///
/// A catcher further right can always get at least as far right, in a hyperdash too, and can stop
/// anywhere on the way. So the places are always one interval, and its ends follow from the ends before.
/// Walls are left out: nothing falls beyond them, so a way that crosses one can as well wait there.
class Corridor {
public:
    struct Gate {
        /// Null for the start.
        const Drop* drop = nullptr;
        double time = 0;
        Interval places;
        /// The hyperdash in force on leaving it.
        const Hyperdash* hyperdash = nullptr;
        bool isTaken = false;
        /// A fruit or droplet that no way catches near the plate's middle.
        bool isTight = false;
        /// On the way to it.
        bool mayDash = true;
    };

    /// The proof: asks for each fruit and droplet in turn, and passes over those that cannot be had.
    /// The catcher leaves `startX` a second before the first drop. The drops must outlive it.
    Corridor(std::span<const Drop> drops, const Playfield& playfield, double startX);

    const std::vector<Uncatchable>& uncatchable() const { return m_uncatchable; }
    /// Narrows it to the ways that catch the tiny droplets too, and adds those that none does to
    /// `uncatchable`.
    void askForTinyDroplets();

    /// Narrows it to the ways that a good player would take. From then on each place of a gate leads
    /// to some place of the next.
    void refine();
    /// One for each drop, but for tiny droplets that fall during a hyperdash.
    const std::vector<Gate>& gates() const { return m_gates; }

private:
    Interval catching(const Drop& drop, double margin) const;
    /// Lets `wish` narrow each gate in turn, given the one before, and then drops the dead ends.
    template <class Wish>
    void narrow(Wish wish);
    void dropDeadEnds();
    void takeExtras(FallingType type, double margin);
    void widenMargins(double forCombo, double forExtras);
    void secureMargins();
    void walkWherePossible();

    double m_halfCatch;
    std::vector<Gate> m_gates;
    std::vector<Uncatchable> m_uncatchable;
};

/// In time order, for the whole map.
std::vector<Uncatchable> uncatchableIn(const Map& map, const Mods& mods = {});

} // namespace tactus::osu
