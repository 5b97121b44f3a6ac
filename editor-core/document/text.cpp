#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tactus {

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<double> parseTypedNumber(std::string_view text) {
    std::string withPoint(trimmed(text));
    std::ranges::replace(withPoint, ',', '.');
    return parseNumber(withPoint);
}

std::string numberText(double value, int decimals) {
    double scale = 1;
    for (int i = 0; i < decimals; ++i) scale *= 10;
    // Adding zero turns -0 into 0.
    const double rounded =
        std::abs(value) < 1e15 / scale ? std::nearbyint(value * scale) / scale + 0.0 : value;
    std::array<char, 400> digits; // the longest double, written out
    const auto written = std::to_chars(digits.begin(), digits.end(), rounded, std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view atMostBytes(std::string_view text, std::size_t most) {
    while (most < text.size() && most > 0 && (text[most] & 0xC0) == 0x80) --most;
    return text.substr(0, most);
}

std::string excerpt(std::string_view text) {
    const auto continuesCharacter = [](char c) { return (c & 0xC0) == 0x80; };
    std::size_t length = std::min<std::size_t>(text.size(), 48);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return fmt::format("\"{}{}\"", shown, length < text.size() ? "..." : "");
}

} // namespace tactus
