#pragma once

#include "app/cli/output.h"
#include "editor-core/catch/conversion/playfield.h"
#include "editor-core/document/workspace.h"

namespace tactus::cli {

// What `info` and `objects` say of a map. Each notes on standard error the lines that the game drops
// or misreads.
Json mapInfo(const OpenFile& file, const osu::Mods& mods);
/// Prints as it goes, as a map can drop millions.
Result<> printMapObjects(const OpenFile& file, const osu::Mods& mods, bool asJson);

} // namespace tactus::cli
