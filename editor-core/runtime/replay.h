#pragma once

#include "editor-core/runtime/play.h"

namespace tactus {

/// A miss or damage, with enough of its event to tell later whether that has been edited since.
struct Mishap {
    Seconds time;
    bool isDamage = false;
    Seconds eventStart;
    std::uint16_t eventChecksum = 0;

    bool operator==(const Mishap&) const = default;
};

/// All that it takes to see a play again, given the chart's version, and what came of it.
struct Replay {
    /// Empty for the user.
    std::string tester;
    /// Milliseconds since 1970.
    std::int64_t playedAt = 0;
    /// Names the chart's text and companions; empty until they are stored.
    std::string version;
    std::uint64_t seed = 0;
    std::map<std::string, std::string> picks;
    Conditions conditions;
    std::vector<Input> inputs;

    Seconds reached;
    int caught = 0;
    std::vector<Mishap> mishaps;

    bool operator==(const Replay&) const = default;
    bool covers(Seconds time) const {
        return TimeSpan{conditions.start, std::min(reached, conditions.end.value_or(reached))}.contains(time);
    }
};

/// Of the play so far, which was given those inputs.
Replay replayOf(const Play& play, std::vector<Input> inputs);

/// The event in `chart`, which may be a later version; `None` if it was edited or removed.
LineId eventOf(const Mishap& mishap, const Chart& chart);

} // namespace tactus
