#pragma once

#include "editor-core/document/result.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace tactus {

/// Refuses a file larger than `mostBytes` without reading it.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t mostBytes);

/// Atomic and synced: whatever happens, `path` is the whole old file or the whole new one. Its permissions
/// stay, and a symbolic link is followed.
Result<> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Waits until what has been written to a file, or the names in a folder, are on the disk.
Result<> syncToDisk(const std::filesystem::path& path);

/// Tells contents apart. It is the same in every run of the program.
using Fingerprint = std::uint64_t;
Fingerprint fingerprintOf(std::string_view bytes);

/// Atomic too.
Result<> copyFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// The file that a chart names. Charts travel between systems, so `\` separates too, and letter
/// case is ignored where nothing matches exactly.
std::optional<std::filesystem::path> findNamedFile(const std::filesystem::path& folder,
                                                   std::string_view name);

/// How a chart in `folder` names `file`.
std::string nameFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

/// `wanted`, or "name 2.ext" and so on if that is taken.
std::filesystem::path unusedPath(const std::filesystem::path& wanted);
std::filesystem::path unusedPath(const std::filesystem::path& wanted,
                                 const std::function<bool(const std::filesystem::path&)>& isTaken);

/// A file's name in letters that every archive, system and game's format can hold.
std::string plainName(const std::filesystem::path& file);

/// False for an absolute name, one with a drive letter, and one with a ".." part.
bool staysInFolder(std::string_view name);

/// One file's name, without what Windows forbids and short enough for any disk.
std::string portableName(std::string_view stem, std::string_view extension = {});

/// `extension` has its dot; letter case is ignored.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// What file managers leave behind, and the game ignores.
bool isLitter(std::string_view name);

/// Once links are followed.
bool liesIn(const std::filesystem::path& file, const std::filesystem::path& folder);

/// A file name that stands for a path, the same through whichever links it is reached.
std::string keyOfPath(const std::filesystem::path& path);

/// Deletes the oldest of these files until the rest are within the limit. The newest always stays.
void deleteOldest(const std::vector<std::filesystem::path>& files, std::uintmax_t mostBytes);

/// Those below it too, in no order. A folder that cannot be read has none.
std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& folder);

/// Whether both name one existing file.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace tactus
