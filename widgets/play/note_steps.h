#pragma once

#include "widgets/play/play_log.h"

// Working through testers' and reviewers' notes.
namespace tactus {

class Editor;

/// Makes it the current one, goes to its time and selects the events that it names.
void visitNote(Editor& editor, NoteStop stop);
/// To the next stamp of a note that is not done, or for -1 the one before. General notes come first, and
/// the end leads to the start.
void stepThroughNotes(Editor& editor, int way);
/// Or opens it again.
void tickOffNote(Editor& editor, std::size_t note);

} // namespace tactus
