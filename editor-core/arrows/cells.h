#pragma once

#include <array>
#include <string_view>

namespace tactus::arrows {

/// The first cells of a line, trimmed, without the cost of an allocation.
class Row {
public:
    /// As the game splits it: at every comma.
    static Row atCommas(std::string_view text);

    /// As a spreadsheet or a person wrote it: quotes are honoured and dropped, empty cells at either
    /// end are dropped, and a run of spaces is one separator.
    static Row loosely(std::string_view text, char separator);

    std::size_t size() const { return m_size; }
    /// Empty past the end.
    std::string_view operator[](std::size_t index) const { return index < m_size ? m_cells[index] : ""; }

    /// Makes one cell of this one and the next, with the separator between them.
    void joinWithNext(std::size_t index);

private:
    bool isFull() const { return m_size == m_cells.size(); }

    std::array<std::string_view, 8> m_cells;
    std::size_t m_size = 0;
};

/// Without the blanks and empty cells around it.
std::string_view withoutEmptyCells(std::string_view text);

} // namespace tactus::arrows
