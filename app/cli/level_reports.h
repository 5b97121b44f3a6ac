#pragma once

#include "app/cli/output.h"
#include "editor-core/document/workspace.h"

namespace tactus::cli {

// What `info` and `objects` say of a level. Each refuses a level without a tempo, and notes on
// standard error the lines that the game will not play as written.
Result<Json> levelInfo(const OpenFile& file, bool asJson);
Result<Json> levelObjects(const OpenFile& file);

} // namespace tactus::cli
