#pragma once

#include "editor-core/catch/format/header.h"
#include "editor-core/document/files.h"

#include <filesystem>

// The names of a mapset's files.
namespace tactus::osu {

/// "Artist - Title (Creator) [Version].osu"
std::string mapFileName(const Header& header);
/// "Artist - Title", for the set's folder and archive.
std::string setName(const Header& header);

/// An .osz, or lazer's .olz.
bool isArchiveName(const std::filesystem::path& path);

} // namespace tactus::osu
