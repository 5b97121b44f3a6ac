#pragma once

#include "editor-core/catch/format/header.h"
#include "editor-core/document/result.h"
#include "editor-core/timing/units.h"

namespace tactus::osu {

constexpr float fieldWidth = 512;

/// Maps are timed this many ms earlier than the same instant of the decoded song.
constexpr double audioLead = 20;

/// The one way between a map's own times, which are plain doubles in ms, and the song's.
constexpr Seconds songTime(double mapTime) {
    return {(mapTime + audioLead) / 1000};
}
constexpr double mapTime(Seconds time) {
    return time.milliseconds() - audioLead;
}

constexpr double doubleTime = 1.5;
constexpr double halfTime = 0.75;

/// A way of looking at a map. Queries take it as an argument, and the map never changes for it.
struct Mods {
    bool hardRock = false;
    bool easy = false;
    bool mirror = false;
    bool hidden = false;
    double rate = 1;

    bool operator==(const Mods&) const = default;
};

/// From a list such as "HR,DT".
Result<Mods> parseMods(std::string_view list);
/// The list that reads back to them.
std::string listOf(const Mods& mods);

/// The broken line through three values, for a setting of 0, 5 and 10.
double difficultyRange(double setting, double lowest, double middle, double highest);

/// Sizes in the playfield's px.
struct Playfield {
    Playfield(const Difficulty& difficulty, const Mods& mods);

    float circleSize;
    float approachRate;
    float drainRate;
    /// The side of the box that a fruit is drawn in. A droplet's is a quarter, a tiny one's an eighth.
    float fruitSize;
    float catcherWidth;
    /// The part of the catcher that catches.
    float catchWidth;
    /// How long an object is in view, in the song's time.
    Seconds fallTime;
};

} // namespace tactus::osu
