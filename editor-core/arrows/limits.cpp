#include "editor-core/arrows/limits.h"

#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace tactus::arrows {
namespace {

/// NaN lies outside every range.
bool isNumberOutside(std::string_view cell, double least, double most) {
    double value = NAN;
    const char* const last = cell.data() + cell.size();
    const bool isNumber = !cell.empty() && std::from_chars(cell.data(), last, value).ptr == last;
    return isNumber && !(value >= least && value <= most);
}

} // namespace

std::optional<std::string> brokenLimit(const LevelLine& line) {
    const Cells& cells = line.cells;
    if (line.flaw == Flaw::BadBeat && isNumberOutside(cells[0], -mostBeats, mostBeats))
        return fmt::format("a beat is a number up to {}", numberText(mostBeats));
    if (line.flaw == Flaw::BadLength && isNumberOutside(cells[3], -longestPattern, longestPattern))
        return fmt::format("a pattern has up to {} beats", longestPattern);
    if (line.flaw == Flaw::BadSpeed &&
        isNumberOutside(cells[equalsIgnoringCase(cells[1], "pattern") ? 4 : 3], 0, 0))
        return "a speed is a finite number";
    if (line.flaw == Flaw::BadHeaderValue && line.key == HeaderKey::Bpm &&
        isNumberOutside(cells[0], leastBpm, mostBpm))
        return fmt::format("a tempo is from {} to {} BPM", leastBpm, mostBpm);
    return std::nullopt;
}

} // namespace tactus::arrows
