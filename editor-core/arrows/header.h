#pragma once

#include "editor-core/arrows/level_line.h"
#include "editor-core/document/patch_builder.h"

#include <map>

namespace tactus::arrows {

/// What a level's header lines say, once tidied.
struct Header {
    static constexpr double standInBpm = 120;

    /// Absent if no line gives one; the game then loads nothing.
    std::optional<double> writtenBpm;
    /// `# OFFSET`, which the game ignores.
    Seconds ignoredOffset;
    int directions = 4;
    std::string song;
    /// Where the grid's beat 0 lies in the song. The written beats already include it.
    Seconds gridStart;
    /// Sorted.
    std::vector<Beat> bookmarks;

    /// The line that gave each value.
    std::array<LineId, headerNames.size()> lines{};
    /// Those of them that the game would not reach, because they stand below an event or other text.
    std::vector<LineId> stranded;
    /// The last of the comments that open the file, or 0.
    Place end = 0;

    double bpm() const { return writtenBpm.value_or(standInBpm); }
    LineId lineOf(HeaderKey key) const { return lines[std::size_t(key)]; }
};

/// `headerLines` are the document's lines whose role is `Header`.
Header readHeader(const Document& document, const std::map<Place, LineId>& headerLines);

/// Changes the line that gives `key`, or adds one where the game will read it.
void writeHeader(PatchBuilder& patch, const Header& header, HeaderKey key, std::string_view value);

std::string bookmarksText(std::vector<Beat> bookmarks);

} // namespace tactus::arrows
