#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/pattern.h"

// All candidates of a block laid over each other, so that the checks try them all at once.
namespace tactus::arrows {

/// How near two arrows may come, in a level's beats.
class Spacing {
public:
    explicit Spacing(const Level& level);

    /// Arrows this near are at one instant.
    double together() const { return m_least.front(); }
    /// Arrows further apart never collide.
    double widest() const { return m_least.back(); }
    /// Whether the paddle cannot cover both sides in that time.
    bool collide(Direction one, Direction other, double beatsApart) const;

private:
    /// By eighths of a turn.
    std::array<double, 5> m_least{};
};

/// A beat and side that some candidates have an arrow on.
struct Slot {
    double beat = 0;
    Direction direction = Direction::Up;
    std::vector<const Pattern*> patterns;
    /// Those of them in which it collides with the arrow before.
    std::vector<const Pattern*> torn;
};

/// By beat.
std::vector<Slot> slotsOf(std::span<const Pattern> candidates, const Spacing& spacing);

/// Of things in order of beat, those from one to another.
template <class Timed>
std::span<const Timed> withinBeats(std::span<const Timed> all, double from, double to) {
    const auto first = std::ranges::lower_bound(all, from, {}, &Timed::beat);
    return {first, std::ranges::upper_bound(first, all.end(), to, {}, &Timed::beat)};
}

} // namespace tactus::arrows
