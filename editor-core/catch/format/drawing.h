#pragma once

#include "editor-core/catch/format/object_line.h"

// A stream as it was drawn, and the comment line that keeps it.
namespace tactus::osu {

/// A point of one span. Progress runs from 0 to 1, so a drawing holds at any tempo.
struct Knot {
    double progress = 0;
    double x = 0;

    bool operator==(const Knot&) const = default;
};

/// What decides the offsets of a stream's tiny droplets.
struct ScatterStamp {
    /// The first of the map's random draws that it takes.
    std::uint64_t firstDraw = 0;
    /// Changes with where along its path they lie.
    int pattern = 0;

    bool operator==(const ScatterStamp&) const = default;
};

struct Drawing {
    /// At least two, in rising progress from 0 to 1.
    std::vector<Knot> knots;
    bool isCurve = false;
    /// Present if it is derandomised: the scatter that its path was bent against.
    std::optional<ScatterStamp> scatter;

    /// A curve passes smoothly through the knots, and never overshoots one.
    double xAt(double progress) const;
};

/// `// Tactus stream: time,checksum,line|curve,progress:x|progress:x...[,first draw:pattern]`
struct DrawingLine {
    /// The stream that it belongs to starts then and has this checksum; otherwise it is stale.
    double time = 0;
    int checksum = 0;
    Drawing drawing;
};

/// Of all in a stream's line that gives it its shape.
int shapeChecksum(const ObjectLine& stream);

std::optional<DrawingLine> parseDrawing(std::string_view text, double timeShift);
std::string drawingText(const DrawingLine& line, double timeShift);

/// Rounded as its line would round it.
Drawing asWritten(Drawing drawing);

} // namespace tactus::osu
