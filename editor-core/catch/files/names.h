#pragma once

#include "editor-core/catch/format/header.h"

#include <filesystem>

// The names of a mapset's files.
namespace tactus::osu {

/// False for an absolute name, one with a drive letter, and one with a ".." part.
bool staysInFolder(std::string_view name);

/// One file's name, without what Windows forbids and short enough for any disk.
std::string portableName(std::string_view stem, std::string_view extension = {});

/// "Artist - Title (Creator) [Version].osu"
std::string mapFileName(const Header& header);
/// "Artist - Title", for the set's folder and archive.
std::string setName(const Header& header);

/// `extension` has its dot; letter case is ignored.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);
/// An .osz, or lazer's .olz.
bool isArchiveName(const std::filesystem::path& path);
/// What file managers leave behind, and the game ignores.
bool isLitter(std::string_view name);

} // namespace tactus::osu
