#pragma once

#include "editor-core/catch/map.h"
#include "editor-core/document/workspace.h"

// A mapset as a workspace: one file for each difficulty. The cause of a failure names its file.
namespace tactus::osu {

Result<OpenFile> openMap(const std::filesystem::path& path);

/// Opens an .osz, a folder, or an .osu with those beside it that are for the same song. Catch
/// difficulties come first, from the fewest objects up. `notes` gets the cause for each difficulty that
/// had to be left out.
Result<Workspace> openMapset(const std::filesystem::path& path, std::vector<std::string>* notes = nullptr);

/// Whether the game plays a file of that name as it is.
bool isGameSong(const std::filesystem::path& song);

struct NewMapset {
    std::filesystem::path song;
    /// In any script; the song's file name stands in for a missing title.
    std::string title;
    std::string artist;
    std::string creator;
    std::string difficulty = "Salad";
    double bpm = 120;
    /// Of a beat, in the song.
    Seconds firstBeat = songTime(0);
    /// Writes the song to that path as Ogg Vorbis. It is called unless `isGameSong`.
    std::function<Result<>(const std::filesystem::path&)> writeOgg;
};

/// With no objects, and not yet saved.
std::unique_ptr<Map> firstDifficulty(const NewMapset& set, std::string_view songName);
/// Makes a folder "Artist - Title" in `parent`, with the song and one saved, empty difficulty.
Result<Workspace> createMapset(const std::filesystem::path& parent, const NewMapset& set);

enum class Start {
    /// With the timing, settings and events, but no objects, breaks or velocity points.
    Empty,
    Copy,
};

/// A catch difficulty of the same set with no online id, for `Workspace::add`. A copy of an
/// osu!standard map drops the same objects; taiko and mania can only start an empty one.
Result<std::unique_ptr<Map>> newDifficulty(const Map& source, std::string_view name, Start start);
/// In any letter case.
bool hasDifficulty(const Workspace& workspace, std::string_view name);
/// Adds one made from the active map, as one step. It refuses a name that the set already has.
Result<> addDifficulty(Workspace& workspace, std::string_view name, Start start);

} // namespace tactus::osu
