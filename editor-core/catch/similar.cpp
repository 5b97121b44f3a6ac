#include "editor-core/catch/map.h"
#include "editor-core/document/figures.h"

namespace tactus::osu {
namespace {

/// A figure that was placed again by hand is this many px off in each step.
constexpr float figureLeeway = 4;

enum PointKind : std::uint8_t {
    LoneFruit,
    StreamHead,
    StreamDroplet,
    StreamTurn,
    StreamTail,
    ShowerStart,
    ShowerEnd
};

void addFigurePoints(const Map& map, LineId id, tactus::Figure& points) {
    const MapObject& object = map.objects()[id];
    const auto add = [&](double time, PointKind kind, std::optional<float> x) {
        points.push_back({id, map.beatOf(time).value, kind, x});
    };
    if (object.kind == ObjectKind::Shower) {
        add(object.time, ShowerStart, {});
        add(object.endTime, ShowerEnd, {});
    } else if (!object.body) {
        add(object.time, LoneFruit, object.x);
    } else {
        const std::size_t head = points.size();
        for (const Nested& nested : object.body->nested) {
            if (givesCombo(nested.type))
                add(nested.time, nested.type == FallingType::Fruit ? StreamTurn : StreamDroplet, nested.x);
        }
        if (head == points.size()) return;
        points.back().kind = StreamTail;
        points[head].kind = StreamHead;
    }
}

} // namespace

std::vector<Selection> Map::findSimilar(const Selection& figure) const {
    tactus::Figure chart;
    for (const TimedLine& line : m_objects.order()) addFigurePoints(*this, line.id, chart);
    const std::span<const FigurePoint> points = figureIn(chart, figure);
    std::vector<tactus::Figure> forms(2, tactus::Figure(points.begin(), points.end()));
    for (FigurePoint& point : forms.back()) {
        if (point.across) point.across = fieldWidth - *point.across;
    }
    return findFigure(chart, points, forms, figureLeeway);
}

} // namespace tactus::osu
