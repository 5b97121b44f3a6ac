#pragma once

#include "editor-core/catch/edits/solver.h"
#include "editor-core/catch/edits/streams.h"

// From the points that a mapper gives to a draft. For the edits' own use.
namespace tactus::osu {

constexpr std::string_view repeatsCannotBeDerandomised =
    "A stream with repeats cannot be derandomised: all its spans share one path, but not their scatter.";

inline bool isStream(const Map& map, LineId id) {
    return map.isEvent(id) && map.objects()[id].kind == ObjectKind::Stream;
}

/// The shape's points must rise in time.
Drawing drawingOf(const StreamShape& shape);

/// Sorts the points, of which the last given counts where two share a time, and solves the draft.
Result<> giveShape(Draft& draft, const Map& map, StreamShape shape);

} // namespace tactus::osu
