#pragma once

#include "editor-core/document/archive.h"
#include "editor-core/document/workspace.h"

// Sending a mapset to the game, packed or as a folder.
namespace tactus::osu {

/// All files of a mapset at one moment. The writers below block, and may run on any thread.
struct SetContents {
    /// "Artist - Title"
    std::string name;
    /// What it was opened from, if that is an archive. `members` go over it, and `removed` leave it.
    Archive archive;
    std::vector<Member> members;
    /// The names that difficulties had before they were renamed.
    std::vector<std::string> removed;
    /// Where its files are, if they are in a folder.
    std::filesystem::path folder;
    /// Links, and names in its maps, that lead out of that folder.
    std::set<std::string> leftOut;
};

/// A sentence for the user; empty if nothing was left out.
std::string leftOutText(const SetContents& set);

/// The open set, unsaved edits included. From a folder that holds other things too, such as a
/// downloads folder, it takes only the files that the maps use. Links that lead out are left behind.
Result<SetContents> gatherMapset(const Workspace& workspace);
/// Every file in and below a folder, as it is.
Result<SetContents> gatherFolder(const std::filesystem::path& folder);

/// Atomic.
Result<> writeArchive(const SetContents& set, const std::filesystem::path& path);
/// Hears of each file that is about to be changed or deleted. If it fails, nothing is written.
using BeforeReplacing = std::function<Result<>(const std::filesystem::path&)>;
/// Makes the folder if need be. Returns the files written.
Result<std::vector<std::filesystem::path>> writeFolder(const SetContents& set,
                                                       const std::filesystem::path& folder,
                                                       const BeforeReplacing& beforeReplacing);
/// Into the set's own folder in osu!stable's Songs, which it returns.
Result<std::filesystem::path> writeToSongs(const SetContents& set, const std::filesystem::path& songs,
                                           const BeforeReplacing& beforeReplacing);

} // namespace tactus::osu
