#pragma once

#include "editor-core/arrows/challenges/bout.h"
#include "editor-core/arrows/challenges/footprint.h"
#include "editor-core/arrows/game/turns.h"

namespace tactus::arrows {

/// The player faces a side, and may do more.
struct Move {
    /// A step presses its buttons even if the side is faced already, since that changes lane.
    enum class Kind : std::uint8_t { Turn, Step, Jump, Shot };

    Seconds time;
    Direction side = Direction::Up;
    Kind kind = Kind::Turn;
    /// Of a jump.
    Seconds held;
};

/// Finds the cheapest way through a bout that makes every turn that the arrows ask for. It works
/// forward through the moments at which the player is at rest, and keeps the best way to each, so
/// after one more hazard only the moments from there on are looked at again.
class RouteSearch {
public:
    /// The player may act at multiples of this from the start.
    static constexpr Seconds stepLength = sliceLength * 2;

    /// From `start`, at which the player is at rest in the centre, to the bout's end.
    RouteSearch(const Bout& bout, Seconds start, std::span<const Turn> turns);

    TimeSpan span() const { return m_span; }
    /// Whether the player can face that side then, with time to spare for the arrows.
    bool isFreeToFace(Direction side, Seconds time) const { return haste(side, time) == 0; }

    /// Adds a hazard that stays whether it can be avoided or not.
    void endure(const Hazard& hazard);
    /// Adds the hazards only if a route keeps well clear of them, and is no worse off for it.
    bool admit(std::span<const Hazard> hazards);
    /// In time order, the arrows' turns included.
    std::vector<Move> route();

    /// The slices and steps looked at so far.
    std::int64_t effort() const { return m_effort; }

private:
    using Cost = std::int64_t;

    /// What the player has done that matters later: both only in lanes.
    struct Stance {
        int lane = 0;
        Direction facing = Direction::Unknown;

        bool operator==(const Stance&) const = default;
    };
    struct Node {
        Stance stance;
        Cost cost = 0;
        int lastStep = 0;
        Stance lastStance;
        /// What the player chose to do at the last step; without it, to wait.
        std::optional<Move> move;
    };
    /// What befalls the player on any route: a turn for an arrow, or being put back in the middle.
    struct Cue {
        Seconds time;
        std::optional<Direction> side;
        int lanes = 0;
    };

    Seconds timeOf(int step) const { return m_span.start + stepLength * step; }
    Cost haste(Direction side, Seconds time) const;
    Cost costOf(int slice, int ray, std::uint32_t cells) const;
    Cost costInLanes(int firstSlice, int slices, int fromLane, int toLane) const;
    /// Follows the cues of some steps, and lists the moves that they need if asked to.
    Cost follow(Stance& stance, int step, int steps, std::vector<Move>* moves = nullptr) const;
    Cost press(Stance& stance, Direction side, Seconds time, int lanes) const;

    void expand(int step);
    void tryJumps(int step, const Node& node);
    void tryLaneChanges(int step, const Node& node, int lanes);
    void reach(int step, const Node& node);
    /// The cheapest way to that step; null if there is none.
    const Node* bestAt(int step);
    void forgetFrom(int slice);

    const Bout& m_bout;
    TimeSpan m_span;
    std::span<const Turn> m_turns;
    int m_lastStep;
    std::vector<Cue> m_cues;
    /// For each step, its first cue, and how many steps may pass before one puts the player back.
    std::vector<std::size_t> m_firstCues;
    std::vector<int> m_freeSteps;

    /// Admitted hazards, those on trial, and endured ones with and without room to spare.
    Footprint m_barred;
    Footprint m_onTrial;
    Footprint m_near;
    Footprint m_struck;

    std::vector<std::vector<Node>> m_nodes;
    /// The nodes are right up to this step.
    int m_solved = 0;
    std::int64_t m_effort = 0;
};

} // namespace tactus::arrows
