#pragma once

#include "editor-core/document/patch_builder.h"

namespace tactus {

/// A line with a time, in its file's own unit. Equal times keep file order.
struct TimedLine {
    double time = 0;
    Place place = 0;
    LineId id = LineId::None;

    bool operator<(const TimedLine& other) const {
        return time < other.time || (time == other.time && place < other.place);
    }
};

using TimeIndex = SortedChunks<TimedLine>;

/// The lines from `from` to `to`, both included.
std::ranges::subrange<TimeIndex::Iterator> between(const TimeIndex& index, double from, double to);

/// New text for a line of an index, or for a new line.
struct TimedText {
    /// As the line stands in the index; its id is `None` for a new line.
    TimedLine was;
    double time = 0;
    std::string text;
};

/// Writes the lines and returns their ids. One that is new, or has passed a neighbour, goes to its
/// place in time order, after its equals; no other line moves. Into an empty index they go after
/// `firstAnchor`.
std::vector<LineId> writeInTimeOrder(PatchBuilder& patch, const TimeIndex& index,
                                     const std::vector<TimedText>& lines, Place firstAnchor);

} // namespace tactus
