#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The parts of a line, and numbers as the game reads them.
namespace tactus::osu {

constexpr double largestNumber = 2'147'483'647;
constexpr double largestCoordinate = 131'072;

/// What the game sees of a line outside [Metadata]: no comment, and no blanks at the end.
std::string_view withoutComment(std::string_view line);

/// With a sign, a fraction or blanks around it; infinite if it is no number.
double unusualNumber(std::string_view text, bool isInteger);

/// Most numbers in a map are a few plain digits, and reading them is most of reading a map.
inline double numberOrInfinity(std::string_view text, bool isInteger) {
    if (text.empty() || text.size() > 9) return unusualNumber(text, isInteger);
    int value = 0;
    for (const char c : text) {
        if (c < '0' || c > '9') return unusualNumber(text, isInteger);
        value = value * 10 + (c - '0');
    }
    return value;
}

inline std::optional<double> gameNumber(std::string_view text, double limit = largestNumber) {
    const double value = numberOrInfinity(text, false);
    return std::abs(value) <= limit ? std::optional(value) : std::nullopt;
}

/// It has no decimal point.
inline std::optional<int> gameInteger(std::string_view text) {
    const double value = numberOrInfinity(text, true);
    return std::abs(value) <= largestNumber ? std::optional(int(value)) : std::nullopt;
}

/// Hands out the parts of a text one by one. An empty text has one empty part.
class CellReader {
public:
    CellReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    bool hasMore() const { return m_hasMore; }
    std::string_view rest() const { return m_rest; }

    /// Empty past the last.
    std::string_view next() {
        std::size_t size = 0;
        while (size < m_rest.size() && m_rest[size] != m_separator) ++size;
        const std::string_view cell = m_rest.substr(0, size);
        m_hasMore = size < m_rest.size();
        m_rest.remove_prefix(size + (m_hasMore ? 1 : 0));
        return cell;
    }

private:
    std::string_view m_rest;
    char m_separator;
    bool m_hasMore = true;
};

/// A text cut into parts for editing. What is not set, a comment included, comes out as it went in.
class Cells {
public:
    Cells() = default;
    explicit Cells(std::string_view text, char separator = ',');

    std::size_t size() const { return m_cells.size(); }
    /// Empty past the last.
    std::string_view operator[](std::size_t index) const;

    void set(std::size_t index, std::string_view text);
    /// Leaves the cell's spelling alone if it already means `value`.
    void setNumber(std::size_t index, double value, int decimals = 6);
    void resize(std::size_t size, std::string_view filler = {});
    void reverse();

    std::string text() const;

private:
    std::vector<std::string> m_cells;
    std::string m_tail;
    char m_separator = ',';
};

} // namespace tactus::osu
