#pragma once

#include "editor-core/editing/differences.h"
#include "editor-core/editing/merge.h"

// Comparing and merging, each in its game's way.
namespace tactus {

bool areOfOneGame(const Chart& a, const Chart& b);

Likenesses likenessesOf(const Chart& chart);

/// Both must be of one game.
Result<Merge> planMerge(const Chart& host, const Chart& guest, TimeSpan span);
/// Into the active chart. On failure nothing changes.
Result<> applyMerge(Transaction& transaction, const Chart& guest, const Merge& merge);

} // namespace tactus
