#pragma once

#include "editor-core/playtest/records.h"

class QWidget;

namespace tactus {

/// Fills in the brief's questions, starting from those of the last playtest. False if cancelled.
bool askForQuestions(QWidget& window, Brief& brief);

} // namespace tactus
