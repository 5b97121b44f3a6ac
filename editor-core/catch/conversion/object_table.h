#pragma once

#include "editor-core/catch/conversion/body.h"
#include "editor-core/catch/conversion/turnover.h"
#include "editor-core/document/id_table.h"
#include "editor-core/document/time_index.h"

#include <functional>
#include <limits>

namespace tactus::osu {

constexpr double endOfTime = std::numeric_limits<double>::infinity();

/// A line of [HitObjects], in map time.
struct MapObject {
    double time = 0;
    double endTime = 0;
    /// Null for a fruit, and in the modes that are not played as catch.
    std::shared_ptr<const Body> body;
    float x = 0;
    /// `None` for any other line.
    ObjectKind kind = ObjectKind::None;
    /// As written. The game starts other combos too.
    bool hasNewCombo = false;
    std::uint8_t colourSkip = 0;
};

struct Combo {
    /// For `Header::comboColour`.
    std::uint32_t colour = 0;
    /// From 1, within the combo.
    std::uint32_t number = 0;

    bool operator==(const Combo&) const = default;
};

/// What the game knows, walking a map's objects in order, once it has passed one.
struct Walk {
    /// The part that changes what the next object does.
    struct Lead {
        double time = -endOfTime;
        bool opensCombo = true;
        /// Where Hard Rock last saw a fruit, and when; 0 is nowhere.
        float hardRockX = 0;
        double hardRockTime = 0;

        bool operator==(const Lead&) const = default;
    };

    Lead lead;
    std::uint32_t objects = 0;
    /// Without those that only Hard Rock takes.
    std::uint64_t draws = 0;
    /// The fruit that Hard Rock has moved at random.
    std::uint32_t jitters = 0;
    Combo combo;

    /// Each jitter takes a draw, and each 32 take another for their coins.
    std::uint64_t hardRockDraws() const { return jitters + (jitters + 31) / 32; }
};

/// A map's objects in the game's order. It notes the state of the walk every few hundred objects, so
/// that an edit, and a look at any part, costs the same in a map of any length.
class ObjectTable {
public:
    /// Gets the walk before the object and after it.
    using Visitor = std::function<void(LineId, const MapObject&, const Walk&, const Walk&)>;

    const MapObject& operator[](LineId id) const { return m_objects[id]; }
    const TimeIndex& order() const { return m_order; }
    /// The streams alone.
    const TimeIndex& streams() const { return m_streams; }
    const Counts& counts() const { return m_counts; }
    /// From the first thing that falls to the last end, in map time.
    double earliest() const { return m_earliest; }
    double latest() const { return m_latest; }

    /// The objects of which some part lies from `from` to `to`, in order.
    void visit(double from, double to, const Visitor& visitor) const;
    /// How many objects fall in that time, or somewhat more.
    std::size_t roughCount(double from, double to) const;
    /// The last end of the objects that start before `time`.
    double lastEndBefore(double time) const;
    Walk walkBefore(const TimedLine& key) const;
    /// The walk before the fruit that has this many jitters before it.
    Walk walkBeforeJitter(std::uint32_t jitter) const;

    // Changes are gathered, and take effect with `finish`.
    void remove(const Line& line);
    void insert(const Line& line, MapObject object);
    /// For an object that keeps its place in the order.
    void replace(const TimedLine& key, MapObject object);
    /// In rising order. The first object after a break starts a combo.
    void setBreakEnds(std::vector<double> ends);
    void finish();

private:
    /// The objects from `first` up to the next stretch's.
    struct Stretch {
        TimedLine first;
        Walk before;
        /// The walk after it, had all counters been 0 before.
        Walk own;
        Counts counts;
        double earliest = endOfTime;
        double latest = -endOfTime;
        /// The last end of its own objects, and of all up to its last.
        double ownLastEnd = -endOfTime;
        double lastEnd = -endOfTime;
        bool isStale = true;
    };

    void pass(Walk& walk, const MapObject& object) const;
    std::size_t stretchOf(const TimedLine& key) const;
    void markStale(const TimedLine& key);
    Stretch summarise(TimeIndex::Iterator& next, std::size_t count, const Walk::Lead& lead) const;

    IdTable<MapObject> m_objects;
    TimeIndex m_order;
    TimeIndex m_streams;
    std::vector<Stretch> m_stretches;
    std::vector<double> m_breakEnds;
    Counts m_counts;
    double m_earliest = endOfTime;
    double m_latest = -endOfTime;
    Turnover<TimedLine> m_pendingOrder;
    Turnover<TimedLine> m_pendingStreams;
};

} // namespace tactus::osu
