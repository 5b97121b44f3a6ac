#include "editor-core/arrows/game/autoplay.h"

#include "editor-core/arrows/challenges/layout.h"
#include "editor-core/arrows/game/paddle.h"

namespace tactus::arrows {

std::vector<Move> perfectMoves(const Level& level, TimeSpan span, bool startsPlay) {
    const std::vector<Turn> turns = turnsFor(duesIn(level, span), level.laneCount());
    std::vector<Move> moves;
    auto turn = turns.begin();
    const auto turnUntil = [&](Seconds time) {
        for (; turn != turns.end() && turn->time < time; ++turn) moves.push_back({turn->time, turn->side});
    };
    for (auto bout = boutFrom(level, span.start); bout && bout->span.start <= span.end;
         bout = boutFrom(level, bout->span.end)) {
        turnUntil(bout->span.start);
        // A route has the turns of its own span.
        while (turn != turns.end() && turn->time < bout->span.end) ++turn;
        const std::vector<Move> route = startsPlay && bout->span.start < span.start
                                            ? routeFrom(level, *bout, span.start)
                                            : layoutOf(level, *bout)->route;
        moves.insert(moves.end(), route.begin(), route.end());
    }
    turnUntil(endOfPlay);
    return moves;
}

std::vector<Input> inputsFor(std::span<const Move> moves) {
    std::vector<Input> inputs;
    const auto set = [&](Direction side, Seconds time, bool isPressed) {
        for (const Button button : {Button::Up, Button::Right, Button::Down, Button::Left}) {
            if (leadsTo(button, side)) inputs.push_back({time, button, isPressed});
        }
    };
    std::optional<Direction> held;
    for (const Move& move : moves) {
        if (held != move.side || move.kind == Move::Kind::Step) {
            if (held) set(*held, move.time, false);
            set(move.side, move.time, true);
            held = move.side;
        }
        if (move.kind != Move::Kind::Jump && move.kind != Move::Kind::Shot) continue;
        const Button button = move.kind == Move::Kind::Jump ? Button::Jump : Button::Shoot;
        inputs.insert(inputs.end(), {{move.time, button, true}, {move.time + move.held, button, false}});
    }
    std::ranges::stable_sort(inputs, {}, &Input::time);
    return inputs;
}

} // namespace tactus::arrows
