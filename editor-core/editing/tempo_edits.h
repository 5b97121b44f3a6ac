#pragma once

#include "editor-core/document/workspace.h"

namespace tactus {

struct SectionChange {
    /// In the active chart's tempo map.
    std::size_t section = 0;
    Seconds start;
    double bpm = 0;
    /// Whether what is on the section keeps its beat, or else its time.
    bool eventsFollow = true;
};

/// In every open chart that has that section. On failure nothing changes.
Result<> changeSection(Transaction& transaction, const SectionChange& change);

} // namespace tactus
