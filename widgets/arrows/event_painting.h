#pragma once

#include "widgets/arrows/lanes.h"
#include "widgets/look/canvas.h"

// A level's events on the timeline.
namespace tactus::arrows {

/// With more events than this in view, markers would be a smear, and arrows are drawn as ticks.
constexpr std::size_t mostMarkers = 700;

TimeSpan timesOf(const Level& level, const Event& event);
/// The events that may have a marker, a tail or a label in view.
std::ranges::subrange<TimeIndex::Iterator> arrowsNear(const Level& level, const Viewport& viewport,
                                                      int margin);
std::ranges::subrange<TimeIndex::Iterator> blocksReaching(const Level& level, TimeSpan span);

/// "Pattern: easy, 4 beats", or the challenge's name.
std::string blockTitle(const Level& level, const Event& block);

void paintArrow(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
                const Event& arrow, bool isSelected);
/// Its title may run on to `titleLimit`.
void paintBlock(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
                const Event& block, bool isSelected, int titleLimit);

void paintArrows(Canvas& canvas, const Viewport& viewport, const Level& level, const Selection& selection);
void paintBlocks(Canvas& canvas, const Viewport& viewport, const Level& level, const Selection& selection);

/// A label no wider than `width`, which loses letters where `mode` says.
QImage elidedLabel(Canvas& canvas, const std::string& text, QRgb tint, TextStyle style,
                   Qt::TextElideMode mode, int width);

} // namespace tactus::arrows
