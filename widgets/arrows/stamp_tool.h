#pragma once

#include "widgets/timeline/tool.h"

namespace tactus::arrows {

/// Adds the pattern in hand as plain arrows.
std::unique_ptr<Tool> makeStampTool(Editor& editor);

} // namespace tactus::arrows
