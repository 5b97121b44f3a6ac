#pragma once

#include "editor-core/editing/differences.h"
#include "widgets/look/canvas.h"
#include "widgets/timeline/viewport.h"

// How a comparison looks on the timeline. Each kind of difference has a shape as well as a colour.
namespace tactus {

class Comparison;

constexpr QRgb ghostColour = 0xffb9c4dc;

QImage differenceBadge(Difference::Kind kind, int size);
/// "3 added", and so on.
std::string countText(const Differences& differences, Difference::Kind kind);

/// `acrossOf` gives an event's pixel across the timeline.
void paintDifferences(Canvas& canvas, const Viewport& viewport, const Differences& differences, int eventSize,
                      const std::function<int(const Likeness&)>& acrossOf);

/// Names the other chart and counts the differences, on a line whose top right corner is given.
void paintComparisonKey(Canvas& canvas, const Comparison& comparison, QPoint corner);

} // namespace tactus
