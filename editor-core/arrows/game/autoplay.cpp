#include "editor-core/arrows/game/autoplay.h"

#include "editor-core/arrows/game/paddle.h"
#include "editor-core/arrows/game/turns.h"

namespace tactus::arrows {

std::vector<Input> perfectInputs(const Level& level, TimeSpan span, Seconds until) {
    std::vector<Input> inputs;
    std::optional<Direction> held;
    for (const Turn& turn :
         turnsFor(duesIn(level, {span.start, std::min(span.end, until + Seconds{1})}), level.laneCount())) {
        if (held == turn.side) continue;
        for (const bool isPressed : {false, true}) {
            for (const Button button : {Button::Up, Button::Right, Button::Down, Button::Left}) {
                if (held && leadsTo(button, *held)) inputs.push_back({turn.time, button, isPressed});
            }
            held = turn.side;
        }
    }
    return inputs;
}

} // namespace tactus::arrows
