#include "editor-core/arrows/challenges/waves.h"

#include "editor-core/arrows/game/rules.h"
#include "editor-core/runtime/draws.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

/// Half the length of what must reach across any screen.
constexpr double endless = 16;
/// Further from the centre than the player can get.
constexpr double pastReach = 4.5;
constexpr double rimRadius = 0.12;

/// From the wave before.
double intervalBefore(const Part& part, int index) {
    return std::max(0.1, part.every - part.quicken * index);
}

Hazard turnedBy(Hazard hazard, double angle) {
    hazard.outline.centre = rotated(hazard.outline.centre, angle);
    hazard.outline.angle += angle;
    hazard.velocity = rotated(hazard.velocity, angle);
    hazard.acceleration = rotated(hazard.acceleration, angle);
    return hazard;
}

/// Most mechanics are built as if they came from above, and then turned to their side.
class WaveMaker {
public:
    WaveMaker(const Wave& wave, int variant)
        : m_wave(wave), m_part(*wave.part), m_own(wave.seed + variant, wave.index), m_shared(wave.seed, -1),
          m_start(wave.start + Seconds{0.3} * std::floor(variant / 3.0)),
          // A player who stands still must be hit. Later variants give that up to find room.
          m_aimsAtCentre(!wave.row->isFaithful && wave.index % 3 == 0 && variant % 3 != 2) {
        const int kind =
            m_own.below(int(std::max({m_part.looks.size(), m_part.speeds.size(), m_part.sizes.size()})));
        m_look = m_part.looks[kind % m_part.looks.size()];
        m_speed = m_part.speeds[kind % m_part.speeds.size()];
        m_size = m_part.sizes[kind % m_part.sizes.size()];
        m_abreast = int(anyOf(m_part.abreast));
    }

    std::vector<Hazard> make() {
        switch (m_part.mechanic) {
        case Mechanic::Beam: return {beam()};
        case Mechanic::Rank: return rank();
        case Mechanic::Wall: return wall(anySign() * (m_part.gap / 2 + m_own.between(0.4, 1.4)), nextSide());
        case Mechanic::Corridor: return corridor();
        case Mechanic::Ring: return {ring()};
        case Mechanic::Crossing: return {crossing()};
        case Mechanic::Spiral: return {spiral()};
        case Mechanic::Arm: return arm();
        case Mechanic::Emitter: return emitter();
        case Mechanic::Target: return {target()};
        case Mechanic::Lane: return lanes();
        }
        return {};
    }

private:
    template <class T>
    T anyOf(const std::vector<T>& items) {
        return items[m_own.below(int(items.size()))];
    }
    double anySign() { return m_own.below(2) * 2 - 1; }

    /// Never the same twice running, where there is a choice.
    double nextSide() {
        const int count = int(m_part.sides.size());
        int side = m_shared.below(count);
        for (int i = 0; i < m_wave.index; ++i) side = (side + 1 + m_shared.below(count - 1)) % count;
        return angleOf(m_part.sides[side]);
    }

    /// The heights of that many different lanes.
    std::vector<double> anyLanes(int wanted) {
        const int count = std::max(m_wave.row->steering.lanes, 3);
        std::vector<double> heights;
        for (int lane = -count / 2; lane <= count / 2; ++lane) heights.push_back(lane * rules::laneSpacing);
        for (int i = 0; i < std::min(wanted, count); ++i)
            std::swap(heights[i], heights[i == 0 && m_aimsAtCentre ? count / 2 : i + m_own.below(count - i)]);
        heights.resize(std::min(wanted, count));
        return heights;
    }

    Seconds timeFor(double distance) const { return {distance / std::max(m_speed, 0.1)}; }

    /// Waits above the field through the warning, then flies down through it.
    Hazard falling(double across = 0) const {
        const Seconds starts = m_start + Seconds{m_part.warning};
        Hazard hazard{.look = m_look,
                      .appears = m_start,
                      .starts = starts,
                      .arms = starts,
                      .ends = starts + timeFor(2 * m_part.distance),
                      .outline = {.centre = {across, m_part.distance}, .radius = m_size, .angle = 180},
                      .velocity = {0, -m_speed}};
        if (m_look == Look::Sword) hazard.outline.halfLength = 2 * m_size;
        if (m_look == Look::Ring)
            hazard.outline = {hazard.outline.centre, rimRadius, 0, 0, m_size, m_part.gap};
        return hazard;
    }

    Hazard beam() {
        Hazard hazard = falling();
        hazard.look = Look::Beam;
        hazard.ends = hazard.arms + Seconds{m_part.lasts};
        // One that sweeps comes to the centre as it ends.
        hazard.velocity = {anySign() * m_speed, 0};
        hazard.outline = {hazard.velocity * -m_part.lasts, m_size, 0, endless};
        if (m_part.spin == 0) return turnedBy(hazard, m_part.angle);
        hazard.starts = m_speed == 0 ? hazard.appears : hazard.arms;
        hazard.spin = anySign() * m_part.spin;
        return turnedBy(hazard, m_own.between(0, 180));
    }

    std::vector<Hazard> rank() {
        const double angle =
            nextSide() + m_part.angle + m_part.spin * (falling().starts - m_wave.span.start).value;
        std::vector<Hazard> hazards;
        for (int place = -m_abreast / 2; place < (m_abreast + 1) / 2; ++place) {
            hazards.push_back(turnedBy(falling(place * m_part.gap), angle));
            hazards.back().orbit = m_part.spin;
        }
        return hazards;
    }

    std::vector<Hazard> wall(double hole, double side) const {
        std::vector<Hazard> halves;
        for (const double sign : {-1, 1}) {
            Hazard half = falling(hole + sign * (m_part.gap / 2 + m_size + endless / 2));
            half.look = Look::Wall;
            half.ends = std::min(half.ends, half.starts + timeFor(m_part.distance + pastReach));
            half.outline = {half.outline.centre, m_size, 90, endless / 2};
            halves.push_back(turnedBy(half, side));
        }
        return halves;
    }

    std::vector<Hazard> corridor() {
        const double sway = (m_shared.below(2) * 2 - 1) * m_part.curve;
        const double bend = m_shared.between(0.24, 0.32);
        m_speed *= std::min(2.0, m_part.every / intervalBefore(m_part, m_wave.index));
        return wall(sway * std::sin(m_wave.index * bend), angleOf(m_part.sides.front()));
    }

    Hazard ring() {
        Hazard hazard = falling();
        hazard.look = Look::Ring;
        hazard.velocity = {};
        hazard.closing = m_speed;
        hazard.spin = anySign() * m_part.spin;
        hazard.ends = hazard.starts + timeFor(m_part.distance - rules::playerRadius);
        // The gap comes round to its side just as a jump can pass it.
        constexpr double passedAt = 1.5;
        const double angle =
            angleOf(anyOf(m_part.sides)) - hazard.spin * timeFor(m_part.distance - passedAt).value;
        hazard.outline = {{}, rimRadius, angle, 0, m_part.distance, m_part.gap};
        return hazard;
    }

    Hazard crossing() {
        Hazard hazard = falling(m_aimsAtCentre ? 0 : m_own.between(-1, 1));
        hazard.spin = anySign() * m_part.spin;
        if (m_part.spin != 0) hazard.outline.angle = m_own.between(0, 360);
        return turnedBy(hazard, angleOf(anyOf(m_part.sides)));
    }

    Hazard spiral() {
        Hazard hazard = falling();
        hazard.orbit = m_part.spin;
        hazard.ends = hazard.starts + timeFor(m_part.distance);
        return turnedBy(hazard, m_own.between(0, 360));
    }

    /// A hub circles the centre, and the ends of the bar that turns on it sweep over the centre.
    std::vector<Hazard> arm() {
        Hazard hub = falling();
        hub.velocity = {};
        hub.starts = hub.appears;
        hub.ends = hub.arms + Seconds{m_part.lasts};
        hub.orbit = anySign() * m_part.spin;
        Hazard bar = hub;
        bar.look = Look::Wall;
        bar.spin = 2 * hub.orbit;
        bar.outline = {hub.outline.centre, rimRadius * 1.5, -bar.spin * m_part.warning + 90, m_part.distance};
        const double angle = m_own.between(0, 360);
        return {turnedBy(bar, angle), turnedBy(hub, angle)};
    }

    /// Harmless shooters circle the field, and fire when the warning is over.
    std::vector<Hazard> emitter() {
        const double phase = m_shared.between(0, 360) + m_part.spin * (m_start - m_wave.span.start).value;
        const std::vector<double> aims =
            m_wave.row->steering.lanes > 0 ? anyLanes(m_abreast) : std::vector{0.0};
        const int firstToFire = m_own.below(m_abreast);
        std::vector<Hazard> hazards;
        for (int i = 0; i < m_abreast; ++i) {
            const Seconds leaves = m_start + Seconds{std::max(m_part.every, m_part.warning)};
            const Point place = heading(phase + 360.0 * (firstToFire + i) / m_abreast) * m_part.distance;
            const Hazard shooter{.look = Look::Bomb,
                                 .appears = m_start,
                                 .starts = m_start,
                                 .arms = leaves,
                                 .ends = leaves,
                                 .outline = {place, 0.4},
                                 .orbit = m_part.spin};
            hazards.push_back(shooter);
            if (i >= m_part.volley) continue;
            Hazard shot = falling();
            shot.appears = shot.starts;
            shot.outline.centre = shooter.outlineAt(shot.starts).centre;
            const Point way = Point{0, aims[i % aims.size()]} - shot.outline.centre;
            shot.velocity = way * (m_speed / std::max(way.length(), instant.value));
            shot.outline.angle = angleOf(way);
            hazards.push_back(shot);
        }
        return hazards;
    }

    Hazard target() {
        m_look = Look::Target;
        Hazard hazard = falling();
        hazard.ends = hazard.starts + timeFor(m_part.distance);
        return turnedBy(hazard, nextSide());
    }

    /// However it arcs or curves, each is in its lane as it passes the player.
    std::vector<Hazard> lanes() {
        const double side = angleOf(anyOf(m_part.sides));
        const double t = timeFor(m_part.distance).value;
        std::vector<Hazard> hazards;
        for (const double height : anyLanes(m_abreast)) {
            const double stray = m_own.between(-m_part.curve, m_part.curve);
            Hazard hazard = turnedBy(falling(), side);
            hazard.outline.centre.y += height + stray;
            hazard.velocity.y += (4 * m_part.arc - 2 * stray) / t;
            hazard.acceleration.y = (2 * stray - 8 * m_part.arc) / (t * t);
            hazard.spin = m_part.spin;
            hazards.push_back(hazard);
        }
        return hazards;
    }

    const Wave& m_wave;
    const Part& m_part;
    Draws m_own;
    /// Gives every wave of the part the same numbers.
    Draws m_shared;
    Seconds m_start;
    bool m_aimsAtCentre;
    Look m_look;
    double m_speed;
    double m_size;
    int m_abreast;
};

} // namespace

std::vector<Wave> wavesOf(const Challenge& row, Seconds start, std::uint64_t seed, double beat) {
    Draws draws(seed, beat);
    std::vector<Wave> waves;
    for (const Part& part : row.parts) {
        Wave wave{&row,
                  &part,
                  {start, start + row.length},
                  std::uint64_t(std::ldexp(draws.unit(), 53)),
                  0,
                  start + Seconds{part.first}};
        while (wave.index < part.count && wave.start < wave.span.end) {
            waves.push_back(wave);
            wave.start = wave.start + Seconds{intervalBefore(part, ++wave.index)};
        }
    }
    return waves;
}

std::vector<Hazard> hazardsOf(const Wave& wave, int variant) {
    std::vector<Hazard> hazards = WaveMaker(wave, variant).make();
    std::erase_if(
        hazards, [&](const Hazard& hazard) { return std::min(hazard.arms, hazard.starts) >= wave.span.end; });
    for (Hazard& hazard : hazards) hazard.ends = std::min(hazard.ends, wave.span.end);
    return hazards;
}

} // namespace tactus::arrows
