#pragma once

#include "editor-core/catch/conversion/budget.h"
#include "editor-core/catch/format/object_line.h"

// A slider's path, in the game's own 32-bit arithmetic: its roundings decide where droplets fall.
namespace tactus::osu {

struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

enum class CurveType : std::uint8_t { None, Linear, Circle, Bezier, Catmull };

/// Relative to the head.
struct ControlPoint {
    Point at;
    /// Of the segment that starts here, if one does.
    CurveType type = CurveType::None;
    /// A B-spline's; 0 for a plain Bézier.
    int degree = 0;
};

/// Reusing one for many streams reuses its memory.
class Path {
public:
    /// False if the game would drop the line.
    bool readControlPoints(const ObjectLine& stream, int version);
    const std::vector<ControlPoint>& controlPoints() const { return m_controlPoints; }
    bool isStraight() const;

    /// Flattens the curves and fits them to the stated length, if that is above 0. Where the budget
    /// runs out it returns false, and the path is a point.
    bool flatten(double statedLength, Budget& budget);

    double length() const { return m_distances.back(); }
    const std::vector<Point>& vertices() const { return m_vertices; }
    /// Along the path, to each vertex.
    const std::vector<double>& distances() const { return m_distances; }
    float xAt(double progress) const;

private:
    void addRun(ControlPoint start, std::optional<Point> sharedEnd, int version);
    /// False once the budget is used up.
    bool spend(std::size_t steps);
    void addSegment(const ControlPoint& start);
    bool addArc();
    void addCatmull();
    void addSpline(std::size_t degree);
    void addBezier(std::span<const Point> piece);
    void fitTo(double statedLength);

    std::vector<ControlPoint> m_controlPoints;
    std::vector<Point> m_vertices;
    std::vector<double> m_distances;
    /// The points of the run or segment in hand.
    std::vector<Point> m_points;
    std::vector<Point> m_pieces;
    std::int64_t m_stepsLeft = 0;
};

} // namespace tactus::osu
