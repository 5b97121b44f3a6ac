#pragma once

#include "editor-core/arrows/challenges.h"

namespace tactus::arrows {

/// Reads a table of challenges over `rows`, or into them if there are none. A row with a fault is
/// left as it was. Returns the faults, each starting with the file's name and the line.
std::vector<std::string> readRows(std::string_view fileName, std::string_view text,
                                  std::vector<Challenge>& rows);

} // namespace tactus::arrows
