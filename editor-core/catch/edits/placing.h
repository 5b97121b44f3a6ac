#pragma once

#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/falling.h"

// Placing fruit and showers, and choosing an x. A new object replaces what starts within 2 ms of it,
// and becomes the selection.
namespace tactus::osu {

Edit placeFruit(const Map& map, Seconds time, double x, const Style& style = {});
Result<Edit> placeShower(const Map& map, TimeSpan span, const Style& style = {});
/// For dragging either end.
Result<Edit> resizeShower(const Map& map, LineId shower, TimeSpan span);

/// Distance snap: the px between two objects, over their beats times 100 times the slider multiplier.
double spacingBetween(const Map& map, PathPoint from, PathPoint to);
/// The x at that spacing from `from`, on the side of `towards` unless only the other is in the field.
double xAtSpacing(const Map& map, PathPoint from, PathPoint towards, double spacing);

struct XSnap {
    /// In px; 0 for none.
    int grid = 0;
    /// Distance snap, to the nearest of these on either side. It goes before the grid.
    std::vector<double> spacings;
};

/// The whole x within the field that an object wanted at `wanted` gets.
double snapX(const Map& map, PathPoint wanted, const XSnap& snap, const Selection& ignored = {});

} // namespace tactus::osu
