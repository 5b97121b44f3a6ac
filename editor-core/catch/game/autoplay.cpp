#include "editor-core/catch/game/autoplay.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// Where to be at each gate: under a fruit or droplet, and otherwise already on the way to the next.
std::vector<double> aimsFor(const std::vector<Corridor::Gate>& gates) {
    std::vector<double> aims(gates.size());
    std::optional<double> next;
    for (std::size_t i = gates.size(); i-- > 1;) {
        const Corridor::Gate& gate = gates[i];
        const bool isExtra = !givesCombo(gate.drop->type);
        const double inset = gate.isTaken && isExtra ? (gate.places.to - gate.places.from) / 4 : 0;
        const Interval inner{gate.places.from + inset, gate.places.to - inset};
        const double wanted = gate.isTaken && !isExtra ? gate.drop->x : next.value_or(gate.drop->x);
        next = aims[i] = std::clamp<double>(inner.nearest(wanted), 0, fieldWidth);
    }
    return aims;
}

/// Presses keys, and moves a catcher by them exactly as a play will.
class Pilot {
public:
    Pilot(Autoplay& autoplay, std::span<const Drop> drops) : m_autoplay(autoplay), m_drops(drops) {}

    /// Sets off at once, and waits at `aim` if it is early.
    void go(double from, double to, double aim, bool mayDash) {
        meetUpTo(songTime(from));
        Stride stride = m_autoplay.catcher.at(from);
        constexpr double nearEnough = 1e-6;
        if (std::abs(aim - stride.x) < nearEnough) return hold(from, 0, false);
        stride.direction = aim > stride.x ? 1 : -1;
        stride.isDashing = false;
        stride.isDashing = mayDash && stride.arrivalAt(aim) > to;
        hold(from, stride.direction, stride.isDashing);
        const double arrival = stride.arrivalAt(aim);
        if ((to - arrival) * stride.boost > nearEnough) hold(arrival, 0, false);
    }

    void hold(double time, int direction, bool isDashing) {
        const Seconds at = songTime(time);
        meetUpTo(at);
        if (direction != m_direction) {
            if (m_direction != 0) press({at, m_direction < 0 ? Button::Left : Button::Right, false});
            if (direction != 0) press({at, direction < 0 ? Button::Left : Button::Right, true});
        }
        if (isDashing != m_isDashing) press({at, Button::Dash, isDashing});
    }

private:
    void press(const Input& input) {
        if (input.button == Button::Dash)
            m_isDashing = input.isPressed;
        else
            m_direction = !input.isPressed ? 0 : input.button == Button::Left ? -1 : 1;
        m_autoplay.inputs.push_back(input);
        m_autoplay.catcher.steer(mapTime(input.time), m_direction, m_isDashing);
    }

    void meetUpTo(Seconds time) {
        for (; !m_drops.empty() && songTime(m_drops.front().time) <= time; m_drops = m_drops.subspan(1))
            m_autoplay.catcher.meet(m_drops.front());
    }

    Autoplay& m_autoplay;
    std::span<const Drop> m_drops;
    int m_direction = 0;
    bool m_isDashing = false;
};

} // namespace

Autoplay autoplayOf(const Map& map, TimeSpan span, const Mods& mods) {
    const std::vector<Drop> drops = dropsIn(map, span, mods);
    const Playfield playfield = map.playfield(mods);
    const double startX = startingX(map, span.start, drops.empty() ? nullptr : drops.data());
    Autoplay autoplay{.catcher = Catcher(playfield, startX)};
    if (drops.empty()) return autoplay;

    Corridor corridor(drops, playfield, startX);
    corridor.refine();
    const std::vector<Corridor::Gate>& gates = corridor.gates();
    const std::vector<double> aims = aimsFor(gates);
    auto uncatchable = corridor.uncatchable().begin();
    Pilot pilot(autoplay, drops);
    for (std::size_t i = 1; i < gates.size(); ++i) {
        const Corridor::Gate& gate = gates[i];
        if (gate.time > gates[i - 1].time) pilot.go(gates[i - 1].time, gate.time, aims[i], gate.mayDash);
        if (gate.isTight)
            autoplay.tightSpots.push_back(
                {gate.time, gate.drop->x, autoplay.catcher.marginFor(gate.time, gate.drop->x)});
        else if (givesCombo(gate.drop->type) && !gate.isTaken)
            autoplay.tightSpots.push_back({gate.time, gate.drop->x, -(uncatchable++)->shortfall});
    }
    pilot.hold(drops.back().time, 0, false);
    return autoplay;
}

} // namespace tactus::osu
