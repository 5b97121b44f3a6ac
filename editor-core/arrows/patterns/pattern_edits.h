#pragma once

#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/document/workspace.h"

// Between patterns and a level's plain arrows.
namespace tactus::arrows {

/// Adds the pattern's arrows from `at` on, and selects them.
Result<Edit> stamp(const Level& level, const Pattern& pattern, Beat at, double speed);

/// Left for right, and the last arrow first.
Pattern flipped(Pattern pattern, bool isMirrored, bool isReversed);

/// The patterns, those that suit a block of that shape best first.
std::vector<const Pattern*> byFit(std::vector<const Pattern*> patterns, Shape shape);

/// Says what a block is baked as; null to leave the block alone.
using BakingChoice = std::function<const Pattern*(const Event& block)>;

/// Replaces each selected block by a pattern's arrows, and selects those. A pattern of another
/// length than its block is repeated or cut short.
Result<> bake(Transaction& transaction, const BakingChoice& choose);

/// What the player must catch in the selection, from the whole beat before it, without a name. Its
/// type is a guess from how crowded it is.
Result<Pattern> patternFrom(const Level& level, const Selection& events);

} // namespace tactus::arrows
