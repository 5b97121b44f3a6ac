#pragma once

#include "editor-core/catch/ranking/tier.h"
#include "editor-core/catch/sounds.h"

// A map whose rhythm is settled, but whose jumps are not yet cut to a tier. Times are the map's own.
namespace tactus::osu {

struct Waypoint {
    double time = 0;
    double x = 0;
    /// All that the source's catcher covers on its way here from the waypoint before.
    Interval sweep;
};

/// A fruit or a stream.
struct Figure {
    /// A fruit's one waypoint, or a stream's first span.
    std::vector<Waypoint> course;
    int spans = 1;
    /// One for each fruit. Their texts point into the source.
    std::vector<Hitsound> sounds;
    /// The strongest get the dashes.
    double weight = 0;
    /// How the source gets to it.
    Movement approach = Movement::Walk;
    bool startsPhrase = false;
    /// How often the tier's checks have found fault with it; each time it moves less.
    int faults = 0;

    bool isStream() const { return course.size() > 1; }
    double start() const { return course.front().time; }
    double end() const { return start() + (course.back().time - start()) * spans; }
};

struct SketchedShower {
    Interval span;
    Hitsound sound;
};

struct Sketch {
    /// In time order, and never overlapping.
    std::vector<Figure> figures;
    /// By start. They are cut to the room that the figures leave.
    std::vector<SketchedShower> showers;
    /// A rest becomes a break if it is long, or if one of these lies in it.
    std::vector<Break> breaks;
};

/// The notes of the source that a map of that tier would follow. In rhythm.cpp.
Sketch sketchOf(const Map& source, Tier tier);

/// The figures where they will fall. A `scale` below 1 makes all movement gentler. In spacing.cpp.
std::vector<Figure> spacedOut(const Sketch& sketch, const Map& blank, Tier tier, double scale);

/// `blank`, which has no objects, with the tier's settings and the sketch's objects, combos and breaks.
/// Jumps shrink until the tier's checks pass and it has fewer stars than `starsBelow`, or until shrinking
/// them no longer helps.
std::unique_ptr<Map> realise(const Map& blank, Sketch sketch, Tier tier, double starsBelow);

} // namespace tactus::osu
