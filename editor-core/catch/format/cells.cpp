#include "editor-core/catch/format/cells.h"

#include "editor-core/document/text.h"

#include <algorithm>
#include <cmath>

namespace tactus::osu {

std::string_view withoutComment(std::string_view line) {
    line = line.substr(0, line.find("//"));
    while (!line.empty() && isBlank(line.back())) line.remove_suffix(1);
    return line;
}

double unusualNumber(std::string_view text, bool isInteger) {
    const bool isFit = !isInteger || text.find_first_of(".eE") == std::string_view::npos;
    return (isFit ? parseNumber(trimmed(text)) : std::nullopt).value_or(INFINITY);
}

Cells::Cells(std::string_view text, char separator) : m_separator(separator) {
    const std::string_view seen = withoutComment(text);
    m_tail = text.substr(seen.size());
    if (seen.empty()) return;
    m_cells.reserve(std::ranges::count(seen, separator) + 1);
    for (CellReader reader(seen, separator); reader.hasMore();) m_cells.emplace_back(reader.next());
}

std::string_view Cells::operator[](std::size_t index) const {
    return index < m_cells.size() ? m_cells[index] : std::string_view();
}

void Cells::set(std::size_t index, std::string_view text) {
    if (index >= m_cells.size()) m_cells.resize(index + 1);
    m_cells[index] = text;
}

void Cells::setNumber(std::size_t index, double value, int decimals) {
    if (gameNumber((*this)[index]) != value) set(index, numberText(value, decimals));
}

void Cells::resize(std::size_t size, std::string_view filler) {
    m_cells.resize(size, std::string(filler));
}

void Cells::reverse() {
    std::ranges::reverse(m_cells);
}

std::string Cells::text() const {
    std::string text;
    for (const std::string& cell : m_cells) (text += cell) += m_separator;
    if (!text.empty()) text.pop_back();
    return text += m_tail;
}

} // namespace tactus::osu
