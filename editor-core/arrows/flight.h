#pragma once

#include "editor-core/arrows/level.h"

// Where the game has everything at a moment of a perfect play. Distances are the game's world units,
// counted outward from the player.
namespace tactus::arrows {

constexpr double spawnDistance = 10;
constexpr double goalDistance = 1;

struct FlyingArrow {
    LineId id;
    Direction direction;
    /// What it is drawn as, which for a disguised arrow is at first not what it is.
    ArrowType look;
    double distance = 0;
    /// It has been caught once and is on its bounce.
    bool isBouncing = false;
};

/// Something that flashes at one side: a catch just made, or the warning of a magic arrow.
struct Flash {
    Direction direction;
    /// From 0 to 1.
    double age = 0;
};

struct RunningBlock {
    LineId id;
    /// From 0 to 1.
    double progress = 0;
};

struct Scene {
    std::vector<FlyingArrow> arrows;
    std::vector<Flash> catches;
    std::vector<Flash> warnings;
    std::vector<RunningBlock> blocks;
    /// Degrees clockwise from up.
    double paddleAngle = 0;
};

/// How far out an arrow is; absent before it appears and after it is gone.
std::optional<double> distanceAt(const Event& arrow, Seconds beatLength, Seconds time);

/// A pure function of the level and the time, so it scrubs either way.
Scene sceneAt(const Level& level, Seconds time);

} // namespace tactus::arrows
