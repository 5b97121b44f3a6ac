#pragma once

#include "editor-core/arrows/game/point.h"
#include "editor-core/runtime/play.h"

namespace tactus::arrows {

constexpr bool isDirection(Button button) {
    return button <= Button::Left;
}

/// Whether the button is one of the one or two that are held to face that way.
constexpr bool leadsTo(Button button, Direction direction) {
    const int eighths = (int(direction) - 2 * int(button)) & 7;
    return eighths <= 1 || eighths == 7;
}

/// How far from an arrow's side the paddle still touches it, in degrees.
constexpr double paddleReach(int directionCount) {
    return 180.0 / directionCount;
}

/// Which way the player faces, and the paddle that follows.
class Paddle {
public:
    /// Of 4 or 8 directions.
    explicit Paddle(int directionCount) : m_directionCount(directionCount) {}

    /// Takes the direction buttons that are held, in the order of `Button`.
    void steer(std::span<const bool, 4> held, Seconds time);
    void face(Direction direction, Seconds time);

    Direction facing() const { return m_facing; }
    Seconds turnedAt() const { return m_turnedAt; }
    /// From 0 up to 360.
    double angleAt(Seconds time) const;
    bool covers(Direction side, Seconds time) const;

private:
    int m_directionCount;
    Direction m_facing = Direction::Up;
    Seconds m_turnedAt{-endOfPlay.value};
    /// What was left to turn then.
    double m_turn = 0;
};

} // namespace tactus::arrows
