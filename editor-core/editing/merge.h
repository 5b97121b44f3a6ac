#pragma once

#include "editor-core/document/workspace.h"

// Taking a span from a guest's chart. Its events keep their times in the song.
namespace tactus {

struct Merge {
    TimeSpan span;
    /// Of the guest.
    Selection incoming;
    /// Of the host.
    Selection replaced;
    /// What the user should know first.
    std::vector<std::string> cautions;
};

/// The events that start in the span give way to the guest's.
Merge mergeOfStarts(const Chart& host, const Chart& guest, TimeSpan span);

/// For a game whose events need nothing of their chart but its grid. Some must be incoming; they end
/// up selected.
Result<> mergeByClipboard(Transaction& transaction, const Chart& guest, const Merge& merge);

} // namespace tactus
