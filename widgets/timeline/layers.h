#pragma once

#include "widgets/look/canvas.h"
#include "widgets/timeline/viewport.h"

// The parts of the timeline that are the same for every game, back to front.
namespace tactus {

class Editor;

/// The colour of a grid line; `divisor` 0 is a bar line.
QRgb gridColour(int divisor);
/// The same hue at full strength, for marks that must stand out.
QRgb tickColour(int divisor);

void paintGrid(Canvas& canvas, const Viewport& viewport, const Editor& editor);
void paintRuler(Canvas& canvas, const Viewport& viewport, const Editor& editor);
void paintLoop(Canvas& canvas, const Viewport& viewport, const Editor& editor);
void paintBookmarks(Canvas& canvas, const Viewport& viewport, const Editor& editor);
void paintPlayhead(Canvas& canvas, const Viewport& viewport, Seconds time);

} // namespace tactus
