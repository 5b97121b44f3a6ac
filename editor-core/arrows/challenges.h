#pragma once

#include "editor-core/timing/units.h"

#include <span>
#include <string_view>

namespace tactus::arrows {

struct Challenge {
    /// How well its length is known.
    enum class Certainty { Exact, Approximate, Unknown };

    std::string_view name;
    std::string_view label;
    int stage = 1;
    /// Whatever the tempo. Where it is unknown, a stand-in for drawing.
    Seconds length;
    Certainty certainty = Certainty::Approximate;
};

constexpr Seconds longestChallenge{24.4};

/// Every challenge that the game knows, by stage.
std::span<const Challenge> challenges();

/// In any letter case; null if the game does not know it.
const Challenge* findChallenge(std::string_view name);

} // namespace tactus::arrows
