#pragma once

#include "editor-core/document/workspace.h"

// What a user can do to any chart.
namespace tactus {

/// Longer than any chart.
constexpr TimeSpan allTime{{-1e12}, {1e12}};

Selection allEvents(const Chart& chart);

/// From the first start to the last start, and from the first start to the last end. The selection
/// must not be empty.
BeatSpan startsOf(const Chart& chart, const Selection& events);
BeatSpan extentOf(const Chart& chart, const Selection& events);

/// Where the event that starts last ends; absent if there are none.
std::optional<Seconds> lastEventEnd(const Chart& chart);

/// Every name that a sample of its sounds may have in its folder.
std::set<std::string> sampleFilesOf(const Chart& chart);

/// The first tick that is not before the song's start.
Seconds firstTick(const TempoMap& tempo, int divisor);

/// Moves the events together. They stop whole at the song's start, on a multiple of 1/`divisor`.
Edit moveBy(const Chart& chart, const Selection& events, Beats distance, int divisor, double across = 0);
/// Moves each event to its nearest tick.
Edit resnap(const Chart& chart, const Selection& events, int divisor);
/// Repeats the events a whole number of beats later, just clear of themselves.
Result<Edit> duplicate(const Chart& chart, const Selection& events);

/// Opens an empty span by moving all that follows later.
void insertBeats(Transaction& transaction, BeatSpan span);
/// Deletes what starts in the span, and closes it.
void removeBeats(Transaction& transaction, BeatSpan span);

Edit addBookmark(const Chart& chart, Beat at);
Edit removeNearestBookmark(const Chart& chart, Beat at);

} // namespace tactus
