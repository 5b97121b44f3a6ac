#include "editor-core/catch/format/drawing.h"

#include "editor-core/document/text.h"

#include <QByteArray>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tactus::osu {
namespace {

constexpr std::string_view drawingPrefix = "// Tactus stream: ";
constexpr int progressDecimals = 9;
constexpr int drawnXDecimals = 2;

double slopeBetween(const Knot& a, const Knot& b) {
    return (b.x - a.x) / (b.progress - a.progress);
}

/// Fritsch and Butland's slope, which keeps each piece between its two knots.
double slopeAtKnot(const std::vector<Knot>& knots, std::size_t i) {
    if (i == 0) return slopeBetween(knots[0], knots[1]);
    const double before = slopeBetween(knots[i - 1], knots[i]);
    if (i + 1 == knots.size()) return before;
    const double after = slopeBetween(knots[i], knots[i + 1]);
    if (before * after <= 0) return 0;
    const double share =
        (knots[i + 1].progress - knots[i].progress) / (knots[i + 1].progress - knots[i - 1].progress);
    return 3 / ((1 + share) / before + (2 - share) / after);
}

std::optional<std::pair<double, double>> parseNumberPair(std::string_view text) {
    CellReader halves(text, ':');
    const std::optional<double> first = gameNumber(halves.next());
    const std::optional<double> second = gameNumber(halves.rest());
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

} // namespace

double Drawing::xAt(double progress) const {
    const auto next =
        std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, progress, {}, &Knot::progress);
    const auto& [from, fromX] = *std::prev(next);
    const double width = next->progress - from;
    const double t = std::clamp((progress - from) / width, 0.0, 1.0);
    const double straight = std::lerp(fromX, next->x, t);
    if (!isCurve) return straight;
    const std::size_t i = next - knots.begin();
    const double rise = next->x - fromX;
    return straight + t * (1 - t) *
                          ((1 - t) * (slopeAtKnot(knots, i - 1) * width - rise) -
                           t * (slopeAtKnot(knots, i) * width - rise));
}

int shapeChecksum(const ObjectLine& stream) {
    return qChecksum(fmt::format("{},{},{},{}", stream.x, stream.y, stream.path, stream.length));
}

std::optional<DrawingLine> parseDrawing(std::string_view text, double timeShift) {
    if (!text.starts_with(drawingPrefix)) return std::nullopt;
    CellReader cells(text.substr(drawingPrefix.size()), ',');
    const std::optional<double> time = gameNumber(cells.next());
    const std::optional<int> checksum = gameInteger(cells.next());
    Drawing drawing{.isCurve = cells.next() == "curve"};
    for (CellReader points(cells.next(), '|'); points.hasMore();) {
        const auto knot = parseNumberPair(points.next());
        if (!knot || std::abs(knot->second) > largestCoordinate) return std::nullopt;
        if (!drawing.knots.empty() && knot->first < drawing.knots.back().progress + 1e-10)
            return std::nullopt;
        drawing.knots.push_back({knot->first, knot->second});
    }
    if (!time || !checksum || drawing.knots.front().progress != 0 || drawing.knots.back().progress != 1)
        return std::nullopt;
    if (const auto draws = parseNumberPair(cells.next()); draws && draws->first >= 0)
        drawing.scatter = {std::uint64_t(draws->first), int(draws->second)};
    return DrawingLine{*time + timeShift, *checksum, std::move(drawing)};
}

std::string drawingText(const DrawingLine& line, double timeShift) {
    const auto& [knots, isCurve, scatter] = line.drawing;
    std::string text = fmt::format("{}{},{},{},", drawingPrefix, line.time - timeShift, line.checksum,
                                   isCurve ? "curve" : "line");
    for (const Knot& knot : knots)
        text += numberText(knot.progress, progressDecimals) + ':' + numberText(knot.x, drawnXDecimals) + '|';
    text.pop_back();
    if (scatter) text += fmt::format(",{}:{}", scatter->firstDraw, scatter->pattern);
    return text;
}

Drawing asWritten(Drawing drawing) {
    for (Knot& knot : drawing.knots) {
        knot = {*parseNumber(numberText(knot.progress, progressDecimals)),
                *parseNumber(numberText(knot.x, drawnXDecimals))};
    }
    const auto doubles = std::ranges::unique(drawing.knots, {}, &Knot::progress);
    drawing.knots.erase(doubles.begin(), doubles.end());
    return drawing;
}

} // namespace tactus::osu
