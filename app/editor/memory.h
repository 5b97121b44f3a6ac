#pragma once

#include "editor-core/timing/units.h"

#include <QString>

#include <filesystem>
#include <optional>
#include <vector>

// What the editor remembers between runs, besides the sound panel's settings.
namespace tactus {

struct OpenFile;

/// The setting with the Songs folder of osu!stable.
constexpr auto songsFolderKey = "osu/songsFolder";

/// Names the program to Qt's settings. Call it before any of them is used.
void setUpSettings();

QString pathText(const std::filesystem::path& path);
std::filesystem::path pathOf(const QString& text);

/// In the user's own data folder. It may not exist yet.
std::filesystem::path dataFolder(std::string_view name);

/// It is the program's own, so nothing is saved there.
std::filesystem::path demoFolder();
bool isInDemo(const std::filesystem::path& path);

/// Newest first.
std::vector<std::filesystem::path> recentFiles();
void noteRecentFile(const std::filesystem::path& path);

struct FileMemory {
    /// A second note of the song, because the game's own editor erases the first.
    std::optional<std::filesystem::path> song;
    Seconds playhead;
    std::optional<double> zoom;
    bool snapsToHeardBeats = false;
};

FileMemory recall(const std::filesystem::path& chart);
void remember(const std::filesystem::path& chart, const FileMemory& memory);

/// Where a chart's plays and reviews are kept; empty for a chart that has no home yet.
std::filesystem::path playsFolderOf(const OpenFile& file);

/// What a playtest was made from. It stays here, so that the playtest gives away no path.
struct PlaytestOrigin {
    std::filesystem::path home;
    /// The file's name, for a home that holds several.
    std::filesystem::path chart;
};

void notePlaytest(std::string_view id, const PlaytestOrigin& origin);
std::optional<PlaytestOrigin> originOfPlaytest(std::string_view id);

} // namespace tactus
