#pragma once

#include "editor-core/document/workspace.h"

namespace tactus {

/// Reads a chart of whichever game the file is for. The cause of a failure names the file.
Result<OpenFile> openChart(const std::filesystem::path& path);

/// Whether a folder search should take the file for a chart, going by its name.
bool isChartFile(const std::filesystem::path& path);

/// An empty level for a song, not yet saved.
OpenFile newLevel(const std::filesystem::path& song);

} // namespace tactus
