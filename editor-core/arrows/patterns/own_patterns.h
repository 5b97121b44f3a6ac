#pragma once

#include "editor-core/arrows/patterns/library.h"
#include "editor-core/library/library_pattern.h"

namespace tactus::arrows {

/// The user's own patterns are Unity's `.asset` files too.
extern const PatternFormat assetFormat;

LibraryPattern libraryPatternOf(Pattern pattern);
Pattern patternIn(const LibraryPattern& kept);

/// Writes a pattern under the file's name. It gets the script id of the patterns around that file, or
/// else keeps its own, or takes that of `atHand`. Returns what the user must still do, if anything.
Result<std::string> exportPattern(Pattern pattern, const std::filesystem::path& file,
                                  const PatternLibrary& atHand);

} // namespace tactus::arrows
