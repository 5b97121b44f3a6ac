#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/pattern.h"

// What a pattern block becomes.
namespace tactus::arrows {

/// The patterns that a block may get, and the one that it gets in the level's circumstances.
struct Pick {
    std::span<const Pattern> candidates;
    std::size_t index = 0;
    bool isStandIn = false;
    /// The user chose it, not the seed.
    bool isChosen = false;

    /// Null for a block that stays empty.
    const Pattern* pattern() const { return candidates.empty() ? nullptr : &candidates[index]; }
};

/// Of any other event, it has no candidates.
Pick pickOf(const Level& level, const Event& block);

/// The block's key among the circumstances' picks. The value there is a pattern's name.
std::string pickKey(const Event& block);

/// The pattern as plain arrows, from a written beat on.
std::vector<Event> arrowsOf(const Pattern& pattern, double beat, double speed);

/// The plain arrows that the level's circumstances pick for a block, at their written beats, in order.
std::vector<Event> arrowsOf(const Level& level, const Event& block);

struct BlockArrow {
    LineId block;
    Event arrow;
};

/// The picked arrows from one written beat to another, both included, block by block. A pattern may
/// put arrows outside its block, and these are found too.
std::vector<BlockArrow> blockArrowsIn(const Level& level, double from, double to);

/// In block_checks.cpp.
void checkBlocks(const Level& level, std::vector<Problem>& problems);

} // namespace tactus::arrows
