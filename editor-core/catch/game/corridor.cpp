#include "editor-core/catch/game/corridor.h"

#include <cmath>
#include <numeric>

namespace tactus::osu {
namespace {

using Gate = Corridor::Gate;

/// A catch must have this many px to spare, far more than all roundings on the way can add up to.
constexpr double leastMargin = 1e-4;

// Margins, as shares of half the catch width. Where the best is tight, the route keeps all of it.
// Elsewhere it gives up all but a comfortable one, to walk or for a banana.
constexpr double tightShare = 0.75;
constexpr double comfortableShare = 0.25;

/// How far a catcher gets that leaves a gate at `x` and holds one direction until the next.
double furthest(const Gate& from, double x, const Gate& to, int direction) {
    if (from.hyperdash == nullptr)
        return x + direction * (to.mayDash ? dashSpeed : walkSpeed) * (to.time - from.time);
    const Stride stride{.time = from.time,
                        .x = x,
                        .boost = from.hyperdash->boostFrom(x),
                        .target = float(from.hyperdash->x),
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
    if (from.hyperdash == nullptr) return from.places.nearest(behind + direction * shortfall(behind));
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
        if (drop.type == FallingType::Tiny && last.hyperdash != nullptr && !isSameMoment) continue;
        Gate gate{.drop = &drop, .time = drop.time, .hyperdash = isSameMoment ? last.hyperdash : nullptr};
        gate.places = reachFrom(last, gate);
        if (givesCombo(drop.type)) {
            const double shortfall = distanceBetween(gate.places, catching(drop, leastMargin));
            gate.isTaken = shortfall <= 0;
            if (!gate.isTaken) m_uncatchable.push_back({drop, shortfall});
            if (gate.isTaken) gate.places = keptWithin(catching(drop, leastMargin), gate.places);
            if (gate.isTaken && drop.hyperdash) gate.hyperdash = &*drop.hyperdash;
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
void Corridor::widenMargins(double forCombo, double forExtras) {
    narrow([&](const Gate&, Gate& gate, Interval before) {
        if (!gate.isTaken) return;
        const double fairShare = m_halfCatch - std::abs(std::midpoint(before.from, before.to) - gate.drop->x);
        const double enough = givesCombo(gate.drop->type) ? forCombo : forExtras;
        gate.places = keptWithin(catching(*gate.drop, std::min(fairShare, enough)), gate.places);
    });
}

void Corridor::secureMargins() {
    const double tight = tightShare * m_halfCatch;
    const double comfortable = comfortableShare * m_halfCatch;
    std::vector<Interval> roomy(m_gates.size());
    std::ranges::transform(m_gates, roomy.begin(), &Gate::places);
    // In rising steps, so that no gate takes more while a tighter one still needs it.
    constexpr int steps = 8;
    for (int step = 1; step <= steps; ++step) {
        const double enough = tight * step / steps;
        widenMargins(enough, std::min(enough, comfortable));
    }

    // That has shown which margins can all be had together. Those that are not tight get their room back.
    for (std::size_t i = 0; i < m_gates.size(); ++i) {
        Gate& gate = m_gates[i];
        const Interval best = std::exchange(gate.places, roomy[i]);
        if (!gate.isTaken) continue;
        const double margin = m_halfCatch - std::max(gate.drop->x - best.from, best.to - gate.drop->x);
        gate.isTight = givesCombo(gate.drop->type) && margin < tight - leastMargin;
        const double kept = gate.isTight ? margin : std::min(margin, comfortable);
        gate.places = keptWithin(catching(*gate.drop, kept), gate.places);
    }
    dropDeadEnds();
}

void Corridor::walkWherePossible() {
    narrow([](const Gate& last, Gate& gate, Interval) {
        gate.mayDash = false;
        const Interval walked = reachFrom(last, gate);
        gate.mayDash = distanceBetween(walked, gate.places) > 0;
        if (!gate.mayDash) gate.places = keptWithin(walked, gate.places);
    });
}

void Corridor::askForTinyDroplets() {
    dropDeadEnds();
    takeExtras(FallingType::Tiny, leastMargin);
    for (const Gate& gate : m_gates) {
        if (gate.drop != nullptr && gate.drop->type == FallingType::Tiny && !gate.isTaken)
            m_uncatchable.push_back(
                {*gate.drop, distanceBetween(gate.places, catching(*gate.drop, leastMargin))});
    }
}

void Corridor::refine() {
    dropDeadEnds();
    takeExtras(FallingType::Tiny, leastMargin);
    secureMargins();
    takeExtras(FallingType::Banana, comfortableShare * m_halfCatch);
    walkWherePossible();
    for (int i = 0; i < 2; ++i) widenMargins(m_halfCatch, 0);
}

std::vector<Uncatchable> uncatchableIn(const Map& map, const Mods& mods) {
    const std::vector<Drop> drops = dropsIn(map, wholeMap, mods);
    return Corridor(drops, map.playfield(mods), fieldWidth / 2).uncatchable();
}

} // namespace tactus::osu
