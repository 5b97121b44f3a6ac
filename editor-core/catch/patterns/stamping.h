#pragma once

#include "editor-core/catch/falling.h"
#include "editor-core/catch/patterns/pattern.h"

// Between patterns and a map's objects.
namespace tactus::osu {

Result<Pattern> patternFrom(const Map& map, const Selection& objects);

struct Stamping {
    Beat at;
    /// Of its first fruit; absent to leave it where the pattern has it.
    std::optional<double> x;
    bool isMirrored = false;
    bool isReversed = false;
    /// At another tempo its distances change so that the catcher's speeds do not.
    bool keepsSpeeds = true;

    bool operator==(const Stamping&) const = default;
};

/// Adds the pattern's objects in place of all that start among them, and selects them. It stops whole
/// at a wall, and is narrowed if it is wider than the field.
Result<Edit> stamp(const Map& map, Pattern pattern, const Stamping& stamping);

/// The catcher's move between a new object and an old one.
struct Join {
    PathPoint from;
    PathPoint to;
    Move move;
};

/// What an edit that places or moves objects would come to.
struct StampOutcome {
    Map map;
    Selection objects;
    /// With a little to spare at both ends.
    TimeSpan span;
    /// Their fruit and droplets.
    std::vector<Falling> caught;
    std::optional<Join> before;
    std::optional<Join> after;
    /// The objects of the old map that are gone.
    Selection replaced;
    /// An earlier stream or shower is still running when they start.
    bool overlaps = false;
};

/// The edit must select something. All is as seen with the mods.
StampOutcome outcomeOf(const Map& map, Edit edit, const Mods& mods = {});

/// Of the moves among its own objects: "5 walks, 2 dashes". Empty if there are none.
std::string movesText(const StampOutcome& outcome);

} // namespace tactus::osu
