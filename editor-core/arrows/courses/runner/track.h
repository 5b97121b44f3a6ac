#pragma once

#include "editor-core/arrows/courses/world.h"

// The ground that the runner crosses.
namespace tactus::arrows::courses::runner {

/// A stretch of tiles at one height, up to the column `end`, where the next begins.
struct Path {
    int start = 0;
    int end = 0;
    /// The row of its surface.
    int ground = 0;
};

struct Variant {
    bool isPit = false;
    int width = 1;
    /// The least distance from either end of its path.
    int margin = 0;
    int cost = 1;
    /// One hangs over it, for a full jump.
    bool hasGem = false;
};

std::span<const Variant> variants();

struct Obstacle {
    int column = 0;
    int ground = 0;
    Variant variant;

    Cell gemCell() const { return {column + 1, ground - 4}; }
};

struct Track {
    /// Tiles a second: a whole number of tiles to a beat, so that what is on a beat stays on it.
    double speed = 0;
    /// Where the runner is as the course begins.
    double startX = 0;
    /// Scaled with the speed, so that a jump has the same shape at any tempo.
    Gait gait;
    int budget = 0;
    std::vector<Path> paths;
    /// From left to right.
    std::vector<Obstacle> hazards;
    /// When to jump for each hazard and each step up, in order.
    std::vector<Seconds> jumps;
    /// The hazards that must be passed cleanly.
    int needed = 0;

    double xAt(double tick) const { return startX + speed * tick * tickLength; }
    /// Over a pit, that of its edges.
    int groundAt(double x) const;
};

/// The `detail` of air that holds a gem.
constexpr std::uint8_t gemDetail = 1;

Track layTrack(const Spec& spec, Draws& draws);
TileMap tilesOf(const Track& track);

} // namespace tactus::arrows::courses::runner
