#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/level.h"
#include "editor-core/document/figures.h"

namespace tactus::arrows {
namespace {

/// All that must be alike in two events, as one number. Speed may differ.
std::uint32_t likenessOf(const Event& event) {
    std::uint32_t detail = 0;
    if (event.kind == EventKind::Arrow)
        detail = std::uint32_t(event.type) << 4 | std::uint32_t(event.direction);
    if (event.kind == EventKind::Pattern)
        detail = std::uint32_t(event.length) << 4 | std::uint32_t(event.patternType);
    if (event.isCourse())
        detail = std::uint32_t(event.length + 1) << 12 |
                 std::uint32_t(event.challenge - courseChallenges().data());
    else if (event.challenge != nullptr)
        detail = std::uint32_t(event.challenge - challenges().data()) + 1;
    return detail << 2 | std::uint32_t(event.kind);
}

/// The order of the lines on one beat means nothing.
void orderChords(Figure& points) {
    for (auto first = points.begin(); first != points.end();) {
        const auto end = std::find_if(first, points.end(),
                                      [&](const FigurePoint& point) { return point.beat != first->beat; });
        if (end - first > 1) std::ranges::sort(first, end, {}, &FigurePoint::kind);
        first = end;
    }
}

Figure turnedForm(const Level& level, std::span<const FigurePoint> figure, int eighths, bool isMirrored) {
    Figure form(figure.begin(), figure.end());
    for (FigurePoint& point : form) {
        Event event = level.event(point.event);
        event.direction = turned(event.direction, eighths - (isMirrored ? 2 * int(event.direction) : 0));
        point.kind = likenessOf(event);
    }
    orderChords(form);
    return form;
}

} // namespace

std::vector<Selection> Level::findSimilar(const Selection& figure) const {
    Figure chart;
    chart.reserve(m_events.size());
    for (const TimedLine& line : m_events) chart.push_back({line.id, line.time, likenessOf(event(line.id))});
    orderChords(chart);

    const std::span<const FigurePoint> points = figureIn(chart, figure);
    std::vector<Figure> forms;
    for (int eighths = 0; eighths < 8; eighths += 8 / laneCount()) {
        for (const bool isMirrored : {false, true})
            forms.push_back(turnedForm(*this, points, eighths, isMirrored));
    }
    return findFigure(chart, points, forms);
}

} // namespace tactus::arrows
