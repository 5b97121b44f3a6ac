#pragma once

#include "editor-core/catch/game/autoplay.h"
#include "editor-core/catch/game/catch_play.h"
#include "tests/catch/maps.h"

namespace tactus::osu {

using Inputs = std::vector<Input>;

/// A button held between two map times.
struct Hold {
    Button button;
    double from;
    double to;
};

inline Inputs inputsOf(std::initializer_list<Hold> holds) {
    Inputs inputs;
    for (const auto& [button, from, to] : holds) {
        inputs.push_back({songTime(from), button, true});
        inputs.push_back({songTime(to), button, false});
    }
    std::ranges::stable_sort(inputs, {}, &Input::time);
    return inputs;
}

/// At 120 BPM. `difficulty` has lines that overrule CS 4, AR 8 and HP 5.
inline std::unique_ptr<Map> mapWith(std::string_view objects, std::string_view difficulty = {},
                                    std::string_view events = {}) {
    std::string text = mapText(steady120, objects, events);
    return readMap(text.insert(text.find("\n[Events]"), difficulty));
}

inline std::unique_ptr<Play> played(const Map& map, const Inputs& inputs, const Conditions& conditions = {},
                                    Seconds until = endOfPlay) {
    std::unique_ptr<Play> play = must(map.play(conditions));
    playUpTo(*play, inputs, until);
    return play;
}

inline std::unique_ptr<Play> autoplayed(const Map& map, const Conditions& conditions = {}) {
    return played(map, map.autoplay(conditions), conditions);
}

inline const Catcher& catcherOf(const Play& play) {
    return dynamic_cast<const CatchPlay&>(play).catcher();
}

} // namespace tactus::osu
