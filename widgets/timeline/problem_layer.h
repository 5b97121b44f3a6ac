#pragma once

#include "widgets/look/canvas.h"
#include "widgets/timeline/viewport.h"

// The checks' marks on the timeline and the overview.
namespace tactus {

class Editor;

/// Along the edge of `band` that faces the field.
void paintProblems(Canvas& canvas, const Viewport& viewport, Band band, const Editor& editor);
/// A tooltip for the marks under that pixel; empty if there are none.
QString problemsAt(const Viewport& viewport, Band band, QPoint pixel, const Editor& editor);

} // namespace tactus
