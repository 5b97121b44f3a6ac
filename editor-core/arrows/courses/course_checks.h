#pragma once

#include "editor-core/arrows/level.h"

namespace tactus::arrows::courses {

/// That the game does not know them, what they leave unplayed, and that each can be cleared.
void checkCourses(const Level& level, std::vector<Problem>& problems);

} // namespace tactus::arrows::courses
