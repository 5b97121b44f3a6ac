#pragma once

#include "editor-core/arrows/game/rush.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {

/// At 120 BPM, with a table of challenges beside it if one is given.
inline std::shared_ptr<Level> levelWith(const std::string& events, std::uint64_t seed = 0,
                                        const std::string& table = {}) {
    std::shared_ptr<Level> level = levelFrom(events.starts_with('#') ? events : levelHead + events);
    Circumstances circumstances{.seed = seed};
    if (!table.empty())
        circumstances.companions =
            std::make_shared<Companions>(Companions{{"tactus-challenges.toml", table}});
    level->setCircumstances(circumstances);
    return level;
}

struct Press {
    double time = 0;
    Button button = Button::Up;
    double held = 0.001;
};

inline std::vector<Input> inputsOf(const std::vector<Press>& presses) {
    std::vector<Input> inputs;
    for (const auto& [time, button, held] : presses)
        inputs.insert(inputs.end(), {{{time}, button, true}, {{time + held}, button, false}});
    std::ranges::stable_sort(inputs, {}, &Input::time);
    return inputs;
}

inline Rush played(const std::shared_ptr<Level>& level, const std::vector<Press>& presses,
                   Seconds until = endOfPlay, const Conditions& conditions = {}) {
    Rush play(level, conditions);
    playUpTo(play, inputsOf(presses), until);
    return play;
}

inline Rush autoplayed(const std::shared_ptr<Level>& level, const Conditions& conditions = {.noFail = true}) {
    Rush play(level, conditions);
    playUpTo(play, level->autoplay(conditions), endOfPlay);
    return play;
}

/// "catch crit miss"
inline std::string verdicts(const Play& play) {
    constexpr std::array names{"catch", "crit", "extra", "miss", "lost", "damage"};
    std::string all;
    for (const Judgement& judgement : play.judgements())
        all += (all.empty() ? "" : " ") + std::string(names[std::size_t(judgement.kind)]);
    return all;
}

} // namespace tactus::arrows
