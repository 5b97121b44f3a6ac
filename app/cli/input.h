#pragma once

#include "app/cli/commands.h"
#include "editor-core/catch/map.h"
#include "editor-core/document/workspace.h"

namespace tactus::cli {

/// An archive or a folder, as opposed to one chart.
bool isMapset(const std::filesystem::path& path);

/// One chart alone, or a mapset with the difficulty that `--difficulty` names as the active one.
/// Difficulties that cannot be read are noted on standard error.
Result<Workspace> openInput(const Options& options);

/// The same, but a mapset of several difficulties needs `--difficulty`.
Result<Workspace> openOneChart(const Options& options);

/// Null for a level.
inline const osu::Map* mapIn(const OpenFile& file) {
    return dynamic_cast<const osu::Map*>(file.chart.get());
}

} // namespace tactus::cli
