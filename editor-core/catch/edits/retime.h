#pragma once

#include "editor-core/catch/map.h"

#include <map>

namespace tactus::osu {

/// What happens to the rest of a map when a red point changes.
enum class Following {
    /// Objects, green points, breaks, bookmarks and the preview time of its section keep their beats.
    /// A storyboard is left behind.
    KeepBeats,
    KeepTimes,
};

/// Gives red points new values.
Edit retime(const Map& map, const std::map<LineId, TimingPoint>& reds, Following following);

} // namespace tactus::osu
