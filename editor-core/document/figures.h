#pragma once

#include "editor-core/document/selection.h"

#include <optional>
#include <span>

// The search behind `Chart::findSimilar`.
namespace tactus {

/// One point of an event. An event may have several, one after another.
struct FigurePoint {
    LineId event = LineId::None;
    double beat = 0;
    /// Only points of one kind match.
    std::uint32_t kind = 0;
    /// In the game's unit; absent where it means nothing.
    std::optional<float> across;
};

using Figure = std::vector<FigurePoint>;

/// The part of `chart` that a selection stands for: all from its first point to its last.
std::span<const FigurePoint> figureIn(const Figure& chart, const Selection& selection);

/// Where any of the `forms` of `figure`, a part of `chart`, comes: with the same kinds, and the same
/// steps in beats and, within `leeway`, across. No two places overlap, and the figure's own is one.
/// Each form takes one pass, however long it is.
std::vector<Selection> findFigure(const Figure& chart, std::span<const FigurePoint> figure,
                                  std::span<const Figure> forms, float leeway = 0);

} // namespace tactus
