#pragma once

#include "widgets/timeline/tool.h"

// The gestures above the field, which are the same for every tool.
namespace tactus {

/// Drags the playhead, audibly and off the grid.
std::unique_ptr<Gesture> pressWaveform(Editor& editor, const Pointer& pointer);

/// A click seeks to a tick. A drag draws the loop, or moves the end of it, or the playhead, that it starts
/// on.
std::unique_ptr<Gesture> pressRuler(Editor& editor, const Pointer& pointer);

/// Whether a drag from there would move an end of the loop or the playhead.
bool isOnRulerHandle(const Editor& editor, const Pointer& pointer);

} // namespace tactus
