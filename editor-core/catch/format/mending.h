#pragma once

#include "editor-core/catch/format/header.h"

// What a line was meant to say, after a spreadsheet or typing by hand.
namespace tactus::osu {

/// The line in the game's form. Absent where it is not clear what was meant.
std::optional<std::string> mendedLine(std::string_view line, Section section, int version);

/// Without the quotes and the empty cells that a spreadsheet gives a row.
std::string unwrappedRow(std::string_view row);

} // namespace tactus::osu
