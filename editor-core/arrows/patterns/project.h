#pragma once

#include "editor-core/document/circumstances.h"

// Finding the pattern files that a level's blocks draw from.
namespace tactus::arrows {

/// Among the companions, it says that the patterns are a Unity project's, and so all that the game
/// has. Each of its lines is something that was wrong with that project.
constexpr std::string_view projectNoteName = "unity-project.txt";

/// The `Assets` folder of the Unity project around a file.
std::optional<std::filesystem::path> findAssetsFolder(const std::filesystem::path& file);

/// The patterns that the Unity project around the level uses, in the order of their paths. Where
/// no project has any, those of a `patterns` folder beside the level.
Companions findPatternFiles(const std::filesystem::path& level);

/// The pattern files that lie directly in a folder, by name.
Companions patternFilesIn(const std::filesystem::path& folder);

} // namespace tactus::arrows
