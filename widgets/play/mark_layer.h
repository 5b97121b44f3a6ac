#pragma once

#include "widgets/look/canvas.h"
#include "widgets/play/play_log.h"
#include "widgets/timeline/viewport.h"

// Misses, damage and notes on the timeline and the overview.
namespace tactus {

class Editor;

QRgb colourOf(PlayMark::Kind kind);
/// "Missed in 2 of 3 plays: you, Ann"
QString describe(const PlayMark& mark, const Editor& editor);
/// Its text, without the stamp that opens it.
QString wordsOf(const LoggedNote& note, std::size_t mostBytes = 3000);
/// The user's name for a tester.
QString testerName(const std::string& tester);

/// Along the ruler's side of the waveform, with a line across the field.
void paintPlayMarks(Canvas& canvas, const Viewport& viewport, const Editor& editor);
void paintPlayMarkBars(Canvas& canvas, const Viewport& overview, const Editor& editor);
/// Null if there is none under that pixel of the timeline.
const PlayMark* playMarkAt(const Viewport& viewport, QPoint pixel, const Editor& editor);

} // namespace tactus
