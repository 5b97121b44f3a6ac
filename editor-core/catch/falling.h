#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/map.h"

// What the game will drop. All of it is worked out for the span that is asked for, from the map as
// it is now, and all of it is empty for taiko and mania.
namespace tactus::osu {

struct Falling {
    /// The map's own ms.
    double mapTime = 0;
    float x = 0;
    FallingType type = FallingType::Fruit;
    /// To the next fruit or droplet; `None` for the last, for tiny droplets and for bananas.
    Movement movement = Movement::None;
    /// The px that the next could move away before this became a hyperdash; below 0 for one.
    float slack = 0;
    LineId owner = LineId::None;
    /// Among all that falls from its owner.
    std::uint32_t index = 0;
    /// Its owner's place in the map, from 0. The game's fruit take their shapes in turn from it.
    std::uint32_t ownerIndex = 0;
    Combo combo;

    Seconds time() const { return songTime(mapTime); }
    bool isHyper() const { return movement == Movement::Hyperdash; }
    bool operator==(const Falling&) const = default;
};

/// In time order.
std::vector<Falling> fallingIn(const Map& map, TimeSpan span, const Mods& mods = {});
std::vector<Falling> allFalling(const Map& map, const Mods& mods = {});

/// At least as many as `fallingIn` would give, and at most a few hundred map objects' worth more.
std::size_t roughCountIn(const Map& map, TimeSpan span);

/// For a view too wide to show each object: at most `most` map objects, spread evenly over the span,
/// each as the first thing that falls from it. Only time, x, type and owner are filled in, and the x
/// is without offsets. Its cost depends on `most` alone.
std::vector<Falling> outlineIn(const Map& map, TimeSpan span, std::size_t most, const Mods& mods = {});

struct PlacedObject {
    LineId id = LineId::None;
    ObjectKind kind = ObjectKind::None;
    TimeSpan span;
    float x = 0;
    Combo combo;
};

/// The map objects of which some part lies in the span, in order.
std::vector<PlacedObject> objectsIn(const Map& map, TimeSpan span);
Combo comboOf(const Map& map, LineId object);

struct PathPoint {
    Seconds time;
    double x = 0;
};

/// A stream's course through all its spans that touch `span`, within the walls.
std::vector<PathPoint> courseOf(const Map& map, LineId stream, TimeSpan span, const Mods& mods = {});

/// Those that touch the span, uncut. The last can have an infinite end.
std::vector<TimeSpan> kiaiIn(const Map& map, TimeSpan span);

/// Where the catcher can get to by some time, from the fruit or droplet before.
struct Reach {
    Route route;
    double mapTime = 0;
    double bpm = 0;
    bool isMirrored = false;

    PathPoint from() const;
    Zones zones() const;
    /// What an object at `x` would ask of the catcher.
    Move moveTo(double x) const;
};

/// For an object placed at `time`, as if the `ignored` were not there. Absent if nothing comes before.
std::optional<Reach> reachAt(const Map& map, Seconds time, const Selection& ignored = {},
                             const Mods& mods = {});

} // namespace tactus::osu
