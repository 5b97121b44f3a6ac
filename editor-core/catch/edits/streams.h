#pragma once

#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/falling.h"

// Drawing and reshaping juice streams. Each edit solves the slider's path, and writes the velocity
// point that it needs without changing any other object.
namespace tactus::osu {

struct StreamShape {
    /// Its first span from head to end: at least two, in rising time.
    std::vector<PathPoint> points;
    bool isCurve = false;
    /// Its path is bent so that the tiny droplets fall on the drawn line. Not with repeats.
    bool isDerandomised = false;
    /// One more than its repeats.
    int spans = 1;
};

/// The points as they were drawn or, where those are lost or stale, as the path suggests them. They
/// lie on the grid, from which the written head can be a ms away.
StreamShape shapeOf(const Map& map, LineId stream);
/// The drawn line through the first span, for painting.
std::vector<PathPoint> lineOf(const StreamShape& shape);
/// The most px a second that a stream starting then can cross. A steeper drawing is not kept.
double steepestSlope(const Map& map, Seconds start);

/// Replaces what starts within 2 ms, and selects the stream. The points may come in any order.
Result<Edit> drawStream(const Map& map, StreamShape shape, const Style& style = {});
Result<Edit> reshapeStream(const Map& map, LineId stream, StreamShape shape);

/// Points are numbered as in `shapeOf`. One cannot pass its neighbours in time.
Result<Edit> movePoint(const Map& map, LineId stream, std::size_t point, PathPoint to);
/// Before the head or after the end, it lengthens the stream.
Result<Edit> insertPoint(const Map& map, LineId stream, PathPoint point);
Result<Edit> removePoint(const Map& map, LineId stream, std::size_t point);
/// Bends the stream so that what falls as `Falling::index` falls at `x`, and its neighbours stay.
Result<Edit> dragDroplet(const Map& map, LineId stream, std::size_t index, double x);

// These pass over selected objects that are not streams.
Edit setRepeats(const Map& map, const Selection& streams, int repeats);
Edit setCurved(const Map& map, const Selection& streams, bool isCurve);
Result<Edit> setDerandomised(const Map& map, const Selection& streams, bool isOn);
/// Each span lasts this long, in the tempo at the stream's start.
Edit setSpanBeats(const Map& map, const Selection& streams, Beats length);

/// The first part ends at `gap.start` and the second starts at `gap.end`, which may be the same. A
/// stream with repeats parts at the repeat nearest to `gap.start`.
Result<Edit> splitStream(const Map& map, LineId stream, TimeSpan gap);
/// A fruit at every 1/`divisor` beat from each head and at each edge or, for 0, in place of each fruit
/// and droplet.
Result<Edit> streamsToFruit(const Map& map, const Selection& streams, int divisor);
/// One stream through the selected fruit and streams.
Result<Edit> fruitToStream(const Map& map, const Selection& objects, bool isCurve = false);

} // namespace tactus::osu
