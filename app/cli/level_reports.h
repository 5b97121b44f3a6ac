#pragma once

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "editor-core/arrows/taste/preset_shelf.h"
#include "editor-core/document/workspace.h"

namespace tactus::cli {

// What `info` and `objects` say of a level. Each refuses a level without a tempo, and notes on
// standard error the lines that the game will not play as written.
Result<Json> levelInfo(const OpenFile& file, bool asJson);
Result<> listLevelObjects(const OpenFile& file, const std::function<void(const Json&)>& take);

/// The user's presets for `check`, with that of `--preset` imposed.
Result<std::shared_ptr<const arrows::PresetShelf>> presetsFor(const Options& options);

} // namespace tactus::cli
