#pragma once

#include "editor-core/arrows/level.h"

// The safe mends of a level's problems. Each looks again at the level as it is when it is used.
namespace tactus::arrows::fixes {

using Shared = std::shared_ptr<const Fix>;

/// Rewrites a flawed line in the game's form; one that cannot be read becomes a comment.
Shared tidyLine(const Level& level, LineId line);
Shared removeDuplicate(const Level& level, LineId line, LineId twin);
/// Deletes an event that a course leaves unplayed.
Shared removeCovered(const Level& level, LineId line);
/// One of the level's `remedies`.
Shared remedy(std::string label, std::string key);
Shared useEightDirections();
Shared useUsualSpeed(LineId line);
/// Null unless just one of the game's names is a slip of the hand away from the unknown one.
Shared respell(const Level& level, LineId line, std::size_t cell);
Shared forgetPreset();

} // namespace tactus::arrows::fixes
