#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/pattern.h"

// What a pattern block becomes.
namespace tactus::arrows {

/// The patterns that a block may get, and the one that it gets in the level's circumstances.
struct Pick {
    std::span<const Pattern> candidates;
    std::size_t index = 0;
    /// The seed's own draw, which differs where the user has chosen.
    std::size_t drawn = 0;
    bool isStandIn = false;

    /// Null for a block that stays empty.
    const Pattern* pattern() const { return candidates.empty() ? nullptr : &candidates[index]; }
};

/// Of any other event, it has no candidates.
Pick pickOf(const Level& level, const Event& block);

/// The circumstances in which each selected block gets the candidate that `choose` names. The index
/// wraps around.
Circumstances withPicks(const Level& level, const Selection& events,
                        const std::function<std::size_t(const Pick&)>& choose);

/// The pattern as plain arrows, from a written beat on.
std::vector<Event> arrowsOf(const Pattern& pattern, double beat, double speed);

/// The plain arrows that the level's circumstances pick for a block, at their written beats, in order.
std::vector<Event> arrowsOf(const Level& level, const Event& block);

struct BlockArrow {
    LineId block;
    Event arrow;
};

/// The picked arrows from one written beat to another, both included, block by block. A pattern may
/// put arrows outside its block, and these are found too. It stops once it has `enough`.
std::vector<BlockArrow> blockArrowsIn(const Level& level, double from, double to,
                                      std::size_t enough = SIZE_MAX);

/// In block_checks.cpp.
void checkBlocks(const Level& level, std::vector<Problem>& problems);

} // namespace tactus::arrows
