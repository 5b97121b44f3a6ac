#pragma once

#include "editor-core/document/workspace.h"

namespace tactus {

/// Reads a chart of whichever game the file is for. The cause of a failure names the file.
Result<OpenFile> openChart(const std::filesystem::path& path);

/// The same from bytes that are not, or no longer, at `path`.
Result<std::unique_ptr<Chart>> readChart(const std::filesystem::path& path, std::string bytes);

/// Opens a level, a playtest, or a map with the rest of its set: an .osu, an .osz or a folder. `notes` gets
/// the cause for each difficulty that had to be left out.
Result<Workspace> openWorkspace(const std::filesystem::path& path, std::vector<std::string>* notes = nullptr);

/// Whether a folder search should take the file for a chart, or an archive of them, going by its name.
bool isChartFile(const std::filesystem::path& path);

/// An empty level for a song, not yet saved.
OpenFile newLevel(const std::filesystem::path& song);

} // namespace tactus
