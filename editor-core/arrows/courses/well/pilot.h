#pragma once

#include "editor-core/arrows/courses/well/well.h"

// The well's perfect player.
namespace tactus::arrows::courses::well {

/// What a player would hold who goes by what is in view, and tries nothing out.
Keys reflexIn(const Well& well);

/// Follows the reflex, and where that is hurt goes back a little and tries something else.
Route solveWell(const World& start);

} // namespace tactus::arrows::courses::well
