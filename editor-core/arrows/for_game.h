#pragma once

#include "editor-core/arrows/level.h"

#include <filesystem>

namespace tactus::arrows {

/// The song as the export needs it. The core decodes nothing, so the caller does that part.
struct ExportSong {
    std::filesystem::path path;
    /// The silence that opens it, which is all that may be trimmed away.
    std::function<Result<Seconds>()> silentLead;
    /// Writes a WAV copy, padded at the start by so much, or trimmed if that is negative.
    std::function<Result<>(const std::filesystem::path&, Seconds)> writeShifted;
};

struct Exported {
    /// The level, then the song's copy if one was needed.
    std::vector<std::filesystem::path> written;
    /// What the user should know of it.
    std::vector<std::string> notes;
};

/// Writes the level in the form that the game's loader takes, sorted, with its grid on whole beats.
/// Where the grid does not start with the song, a shifted copy of the song goes beside it under a
/// new name; with no song at hand, the offset stays folded into the beats. An `# OFFSET` counts as
/// the designer meant it.
Result<Exported> exportForGame(const Level& level, const std::optional<ExportSong>& song,
                               const std::filesystem::path& path);

} // namespace tactus::arrows
