#pragma once

#include "editor-core/arrows/for_game.h"
#include "editor-core/document/folder.h"
#include "editor-core/document/workspace.h"

namespace tactus {

/// The song that the chart names or, if it names none, a song beside it with the chart's own name.
std::optional<std::filesystem::path> findSong(const OpenFile& file);

std::optional<arrows::ExportSong> songForExport(const std::optional<std::filesystem::path>& song);

/// A `SoundReader`.
Result<SoundFacts> readSoundFacts(const std::filesystem::path& path);

} // namespace tactus
