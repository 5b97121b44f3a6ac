#pragma once

#include "widgets/timeline/tool.h"

namespace tactus::arrows {

/// Selects and moves, and drags a pattern block's end.
std::unique_ptr<Tool> makeLevelSelectTool(Editor& editor);
std::unique_ptr<Tool> makeArrowTool(Editor& editor);
std::unique_ptr<Tool> makeChallengeTool(Editor& editor);
std::unique_ptr<Tool> makePatternTool(Editor& editor);

} // namespace tactus::arrows
