#include "editor-core/catch/game/corridor.h"

#include <cmath>
#include <numeric>

namespace tactus::osu {
namespace {

using Gate = Corridor::Gate;

/// A catch must have this many px to spare, far more than all roundings on the way can add up to.
constexpr double leastMargin = 1e-4;

/// How far a catcher gets that leaves a gate at `x` and holds one direction until the next.
double furthest(const Gate& from, double x, const Gate& to, int direction) {
    if (from.leap == nullptr)
        return x + direction * (to.mayDash ? dashSpeed : walkSpeed) * (to.time - from.time);
    const Stride stride{.time = from.time,
                        .x = x,
                        .boost = from.leap->boostFrom(x),
                        .target = float(from.leap->x),
                        .direction = std::int8_t(direction),
                        .isDashing = to.mayDash};
    return stride.unwalledAt(to.time).x;
}

Interval reachFrom(const Gate& from, const Gate& to) {
    return {furthest(from, from.places.from, to, -1), furthest(from, from.places.to, to, 1)};
}

/// The place of `from` that lies furthest against `direction`, and still gets to `goal` in time.
double hindmost(const Gate& from, const Gate& to, double goal, int direction) {
    const auto shortfall = [&](double x) { return (goal - furthest(from, x, to, direction)) * direction; };
    double behind = direction > 0 ? from.places.from : from.places.to;
    double ahead = direction > 0 ? from.places.to : from.places.from;
    if (from.leap == nullptr) return from.places.nearest(behind + direction * shortfall(behind));
    // A hyperdash brings many places to the very same one, which a rounding must not rule out.
    constexpr double rounding = 1e-7;
    if (shortfall(behind) <= rounding) return behind;
    for (int i = 0; i < 40; ++i) {
        const double middle = std::midpoint(behind, ahead);
        (shortfall(middle) <= rounding ? ahead : behind) = middle;
    }
    return ahead;
}

/// What they share, or else the end of `bounds` that is nearest.
Interval keptWithin(Interval wanted, Interval bounds) {
    return {bounds.nearest(wanted.from), bounds.nearest(wanted.to)};
}

/// Above 0 if they share nothing.
double distanceBetween(Interval a, Interval b) {
    return std::max(a.from - b.to, b.from - a.to);
}

} // namespace

Corridor::Corridor(std::span<const Drop> drops, const Playfield& playfield, double startX)
    : m_halfCatch(playfield.catchWidth / 2) {
    if (drops.empty()) return;
    m_gates.reserve(drops.size() + 1);
    // Just under the second that a play promises, whatever the rounding.
    constexpr double headStart = 999;
    m_gates.push_back({.time = drops.front().time - headStart, .places = {startX, startX}});
    for (const Drop& drop : drops) {
        const Gate& last = m_gates.back();
        const bool isSameMoment = drop.time == last.time;
        // The boost goes on past it, and depends on where it began, so a place alone would not say enough.
        if (drop.type == FallingType::Tiny && last.leap != nullptr && !isSameMoment) continue;
        Gate gate{.drop = &drop, .time = drop.time, .leap = isSameMoment ? last.leap : nullptr};
        gate.places = reachFrom(last, gate);
        if (givesCombo(drop.type)) {
            const double shortfall = distanceBetween(gate.places, catching(drop, leastMargin));
            gate.isTaken = shortfall <= 0;
            if (!gate.isTaken) m_uncatchable.push_back({drop, shortfall});
            if (gate.isTaken) gate.places = keptWithin(catching(drop, leastMargin), gate.places);
            if (gate.isTaken && drop.leap) gate.leap = &*drop.leap;
        }
        m_gates.push_back(gate);
    }
}

Interval Corridor::catching(const Drop& drop, double margin) const {
    return {drop.x - (m_halfCatch - margin), drop.x + (m_halfCatch - margin)};
}

template <class Wish>
void Corridor::narrow(Wish wish) {
    for (std::size_t i = 1; i < m_gates.size(); ++i) {
        Gate& gate = m_gates[i];
        const Interval before = gate.places;
        gate.places = keptWithin(reachFrom(m_gates[i - 1], gate), before);
        wish(m_gates[i - 1], gate, before);
    }
    dropDeadEnds();
}

void Corridor::dropDeadEnds() {
    for (std::size_t i = m_gates.size(); i-- > 1;) {
        Gate& gate = m_gates[i - 1];
        const Gate& next = m_gates[i];
        const double left = hindmost(gate, next, next.places.from, 1);
        const double right = hindmost(gate, next, next.places.to, -1);
        gate.places = {std::min(left, right), std::max(left, right)};
    }
}

void Corridor::takeExtras(FallingType type, double margin) {
    narrow([&](const Gate&, Gate& gate, Interval) {
        if (gate.drop->type != type || distanceBetween(gate.places, catching(*gate.drop, margin)) > 0) return;
        gate.places = keptWithin(catching(*gate.drop, margin), gate.places);
        gate.isTaken = true;
    });
}

// The corridor's middle shares the spare px of a tight passage equally between its ends, which no way
// can better. Beside a hyperdash one end has px that it does not need; each further call passes half on.
void Corridor::widenMargins(double enough, bool ofExtras) {
    narrow([&](const Gate&, Gate& gate, Interval before) {
        if (!gate.isTaken || !(ofExtras || givesCombo(gate.drop->type))) return;
        const double fairShare = m_halfCatch - std::abs(std::midpoint(before.from, before.to) - gate.drop->x);
        gate.places = keptWithin(catching(*gate.drop, std::min(fairShare, enough)), gate.places);
    });
}

void Corridor::refine() {
    dropDeadEnds();
    takeExtras(FallingType::Tiny, leastMargin);
    for (int i = 0; i < 4; ++i) widenMargins(comfortableMargin(), true);
    takeExtras(FallingType::Banana, comfortableMargin());
    narrow([](const Gate& last, Gate& gate, Interval) {
        gate.mayDash = false;
        const Interval walked = reachFrom(last, gate);
        gate.mayDash = distanceBetween(walked, gate.places) > 0;
        if (!gate.mayDash) gate.places = keptWithin(walked, gate.places);
    });
    for (int i = 0; i < 2; ++i) widenMargins(m_halfCatch, false);
}

std::vector<Uncatchable> uncatchableIn(const Map& map, const Mods& mods) {
    const std::vector<Drop> drops = dropsIn(map, wholeMap, mods);
    return Corridor(drops, map.playfield(mods), fieldWidth / 2).uncatchable();
}

} // namespace tactus::osu
