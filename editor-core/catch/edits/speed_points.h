#pragma once

#include "editor-core/catch/edits/lines.h"

#include <map>

// The green points that give streams their velocity. For the edits' own use.
namespace tactus::osu {

/// A moment at which a stream starts, or has ceased to.
struct SpeedSite {
    /// What the stream that now starts here needs.
    std::optional<double> wanted;
    /// A stream that Tactus drew has left, so the speed of the point here was for it alone.
    bool wasDrawn = false;
};

struct SpeedChanges {
    std::map<double, SpeedSite> sites;
    /// The streams that leave, or that ask for another speed. All others keep the speed they have.
    Selection released;
};

/// The speed at `time` if a point that only gives a stream there its velocity were gone.
double speedWithoutOwnPoint(const TimingTable& timing, double time);

/// Whether a stream that is not released starts exactly then.
bool isSpeedHeld(const Map& map, double time, const Selection& released);

/// Adds, changes and removes as few green points as it can. None comes to lie before the first red
/// point, and none that it adds shares its time with another.
void writeSpeedPoints(PatchBuilder& patch, const Map& map, SpeedChanges changes);

/// Gives every stream the speed that it had in `before`, times `factor`, where the game allows that.
Edit restoreSpeeds(const Map& map, const Map& before, double factor = 1);
/// With a factor for each stream's start.
Edit restoreSpeeds(const Map& map, const Map& before, const std::function<double(double)>& factorAt);

} // namespace tactus::osu
