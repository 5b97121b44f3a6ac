#pragma once

#include "editor-core/document/result.h"

#include <optional>
#include <vector>

namespace tactus {

/// One row of a form, such as the inspector's. Values travel as text, and the chart reads them.
struct Field {
    /// `Colours` are names such as "#FFC000" with spaces between; a `Picture` is a file's name.
    enum class Type { Number, Text, Choice, Flag, Note, Colours, Picture };

    std::string key;
    std::string label;
    Type type = Type::Number;
    /// Absent where the selected events differ. A flag is "0" or "1".
    std::optional<std::string> value;
    std::vector<std::string> choices;
    /// What the arrow keys add to a number.
    double step = 1;
    std::string unit;
    std::string help;

    bool operator==(const Field&) const = default;
};

/// The number typed into a field, or why it does not fit there.
Result<double> typedNumber(std::string_view label, std::string_view text, double least, double most);

/// Gathers the value that all selected events share, if they do.
template <class T>
class Common {
public:
    void add(const T& value) {
        if (m_count++ == 0)
            m_value = value;
        else if (m_value && !(*m_value == value))
            m_value.reset();
    }

    bool any() const { return m_count > 0; }
    const std::optional<T>& value() const { return m_value; }

    template <class Print>
    std::optional<std::string> text(Print print) const {
        return m_value ? std::optional<std::string>(print(*m_value)) : std::nullopt;
    }

private:
    std::optional<T> m_value;
    std::size_t m_count = 0;
};

} // namespace tactus
