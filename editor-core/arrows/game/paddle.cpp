#include "editor-core/arrows/game/paddle.h"

#include "editor-core/arrows/game/rules.h"

namespace tactus::arrows {

void Paddle::steer(std::span<const bool, 4> held, Seconds time) {
    const auto isHeld = [&](Button button) { return held[std::size_t(button)]; };
    if (m_directionCount == 4) {
        for (const Button button : {Button::Up, Button::Down, Button::Left, Button::Right}) {
            if (isHeld(button)) return face(Direction(2 * int(button)), time);
        }
        return;
    }
    using enum Direction;
    const std::array sums{DownLeft, Down, DownRight, Left, m_facing, Right, UpLeft, Up, UpRight};
    const int row = 1 + isHeld(Button::Up) - isHeld(Button::Down);
    const int column = 1 + isHeld(Button::Right) - isHeld(Button::Left);
    face(sums[3 * row + column], time);
}

void Paddle::face(Direction direction, Seconds time) {
    if (direction == m_facing) return;
    // A half turn always goes clockwise, so that rounding never picks the way.
    constexpr double bias = 0.001;
    m_turn = std::remainder(angleOf(direction) - angleAt(time) - bias, 360) + bias;
    m_facing = direction;
    m_turnedAt = time;
}

double Paddle::angleAt(Seconds time) const {
    const double left = m_turn * std::exp(-rules::turnRate * (time - m_turnedAt).value);
    return std::fmod(angleOf(m_facing) - left + 360, 360);
}

bool Paddle::covers(Direction side, Seconds time) const {
    return std::abs(std::remainder(angleAt(time) - angleOf(side), 360)) <= paddleReach(m_directionCount);
}

} // namespace tactus::arrows
