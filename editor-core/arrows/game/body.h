#pragma once

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/game/point.h"
#include "editor-core/arrows/game/rules.h"

namespace tactus::arrows {

/// How far out a jump is, some time after it began; 0 once it has landed.
double jumpHeight(Seconds held, Seconds elapsed);

/// Where the player is. Each move is in closed form from the press that began it.
class Body {
public:
    Steering steering() const { return m_steering; }
    Point placeAt(Seconds time) const;

    /// A jump in the air goes on, unless lanes begin.
    void steerBy(Steering steering, bool recentres, Seconds time);
    /// These do nothing where the controls do not allow them.
    void jump(Direction direction, Seconds time);
    /// In the air, once: a second jump adds to the first.
    bool canJumpAgain(Seconds time) const;
    void jumpAgain(Direction direction, Seconds time) { m_airJump = {time, direction}; }
    void releaseJump(Seconds time);
    /// Up is 1, and down is -1.
    void changeLane(int change, Seconds time, std::span<const int> closed = {});

private:
    struct Jump {
        Seconds start;
        Direction direction;
        Seconds held = rules::longestHold;

        double heightAt(Seconds time) const { return jumpHeight(held, time - start); }
    };
    struct Slide {
        Seconds start;
        double from = 0;
    };

    bool isInAir(Seconds time) const;

    Steering m_steering;
    std::optional<Jump> m_jump;
    std::optional<Jump> m_airJump;
    std::optional<Slide> m_slide;
    /// Counted up from the middle.
    int m_lane = 0;
};

/// The lane after a change, which skips closed lanes and stops at the edge.
int laneAfter(int lane, int change, int laneCount, std::span<const int> closed = {});

} // namespace tactus::arrows
