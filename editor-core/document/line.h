#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace tactus {

/// Names a line through edits, moves and undo. A document never uses one twice.
enum class LineId : std::uint32_t { None = 0 };

/// Lines stand in the file in rising order of place. The gaps leave room for new lines.
using Place = std::uint64_t;

struct Line {
    /// Points into, and keeps alive, the bytes of the file or of the edit that made the line.
    std::shared_ptr<const char> start;
    std::uint32_t size = 0;
    LineId id = LineId::None;
    Place place = 0;

    /// With the line end.
    std::string_view bytes() const { return {start.get(), size}; }

    std::string_view text() const {
        std::string_view text = bytes();
        if (text.ends_with('\n')) text.remove_suffix(1);
        if (text.ends_with('\r')) text.remove_suffix(1);
        return text;
    }

    std::string_view ending() const { return bytes().substr(text().size()); }
};

/// One change to a document. A line that is edited or moved is in both lists, under one id.
struct Patch {
    std::vector<Line> removed;
    std::vector<Line> inserted;

    bool empty() const { return removed.empty() && inserted.empty(); }
};

} // namespace tactus
