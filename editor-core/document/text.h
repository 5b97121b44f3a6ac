#pragma once

#include <optional>
#include <string>
#include <string_view>

// Small helpers for the games' text. None depends on the locale.
namespace tactus {

constexpr bool isBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (lowerCase(a[i]) != lowerCase(b[i])) return false;
    }
    return true;
}

constexpr bool startsWithIgnoringCase(std::string_view text, std::string_view prefix) {
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

/// A finite number with a decimal point, filling the whole of `text`.
std::optional<double> parseNumber(std::string_view text);

/// As people type one: blanks around it, and a point or a comma.
std::optional<double> parseTypedNumber(std::string_view text);

/// The shortest form within `decimals` places, never with an exponent.
std::string numberText(double value, int decimals = 6);

/// "1 arrow", "2 arrows"
std::string counted(std::size_t count, std::string_view noun);

/// Cut between characters.
std::string_view atMostBytes(std::string_view text, std::size_t most);

/// Part of a file, fit to stand in a message: in quotes, short, and free of control characters.
std::string excerpt(std::string_view text);

} // namespace tactus
