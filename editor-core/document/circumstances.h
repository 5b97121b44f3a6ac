#pragma once

#include "editor-core/document/package.h"

#include <map>

namespace tactus {

/// Files that a chart does not name but that decide how it plays: its patterns, its own tables.
/// Each has its bytes, and a name without a folder.
using Companions = std::vector<Member>;

/// All besides its text that decides what a chart's game will show. It is never saved in the chart.
struct Circumstances {
    std::uint64_t seed = 0;
    /// What the user chose instead of the seed's pick, by the game's own key for the thing.
    std::map<std::string, std::string> picks;
    /// Null if there are none.
    std::shared_ptr<const Companions> companions;

    bool operator==(const Circumstances&) const = default;
};

} // namespace tactus
