#include "editor-core/arrows/cells.h"

#include "editor-core/document/text.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

/// Also without no-break spaces, which come with text pasted from a page.
std::string_view bare(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    for (text = trimmed(text); text.starts_with(noBreakSpace);)
        text = trimmed(text.substr(noBreakSpace.size()));
    while (text.ends_with(noBreakSpace)) text = trimmed(text.substr(0, text.size() - noBreakSpace.size()));
    return text;
}

std::string_view unquoted(std::string_view cell) {
    const bool quoted =
        cell.size() >= 2 && (cell.front() == '"' || cell.front() == '\'') && cell.back() == cell.front();
    return quoted ? bare(cell.substr(1, cell.size() - 2)) : cell;
}

} // namespace

Row Row::atCommas(std::string_view text) {
    Row row;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= text.size() && !row.isFull(); ++i) {
        if (i < text.size() && text[i] != ',') continue;
        row.m_cells[row.m_size++] = trimmed(text.substr(start, i - start));
        start = i + 1;
    }
    return row;
}

Row Row::loosely(std::string_view text, char separator) {
    text = withoutEmptyCells(text);
    Row row;
    std::size_t start = 0;
    bool inQuotes = false;
    for (std::size_t i = 0; i <= text.size() && !row.isFull(); ++i) {
        if (i < text.size()) {
            if (text[i] == '"') inQuotes = !inQuotes;
            if (inQuotes || (separator == ' ' ? !isBlank(text[i]) : text[i] != separator)) continue;
        }
        std::string_view cell = bare(text.substr(start, i - start));
        if (separator == ' ') cell = withoutEmptyCells(cell);
        cell = unquoted(cell);
        if (!cell.empty() || (row.m_size > 0 && separator != ' ')) row.m_cells[row.m_size++] = cell;
        start = i + 1;
    }
    while (row.m_size > 0 && row.m_cells[row.m_size - 1].empty()) --row.m_size;
    return row;
}

void Row::joinWithNext(std::size_t index) {
    m_cells[index] = {m_cells[index].begin(), m_cells[index + 1].end()};
    std::shift_left(m_cells.begin() + index + 1, m_cells.begin() + m_size--, 1);
}

std::string_view withoutEmptyCells(std::string_view text) {
    constexpr std::string_view filler = ",;| \t";
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = bare(text);
        text.remove_prefix(std::min(text.find_first_not_of(filler), text.size()));
        text = text.substr(0, text.find_last_not_of(filler) + 1);
        const std::size_t size = text.size();
        const bool endsInEmptyQuotes =
            text.ends_with("\"\"") && (size == 2 || filler.find(text[size - 3]) < filler.size());
        if (endsInEmptyQuotes) text.remove_suffix(2);
    }
    return text;
}

} // namespace tactus::arrows
