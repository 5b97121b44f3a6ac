#include "app/cli/output.h"

#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <cmath>

namespace tactus::cli {
namespace {

std::string printable(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return line;
}

void printMembers(const Json& object, int indent) {
    for (const auto& [key, value] : object.items()) {
        if (value.is_null()) continue;
        const std::string text = value.is_string()   ? value.get<std::string>()
                                 : value.is_number() ? numberText(value.get<double>())
                                 : value.is_object() ? ""
                                                     : value.dump();
        printLine(fmt::format("{:{}}{}:{}{}", "", indent, key, text.empty() ? "" : " ", text));
        if (value.is_object()) printMembers(value, indent + 2);
    }
}

} // namespace

std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void printJson(const Json& json) {
    fmt::print("{}\n", jsonText(json));
}

std::string printableLine(std::string_view text) {
    return printable(text) + '\n';
}

void printLine(std::string_view text) {
    fmt::print("{}", printableLine(text));
}

void printNote(std::string_view text) {
    fmt::print(stderr, "tactus-cli: {}\n", printable(text));
}

void printSummary(const Json& summary) {
    printMembers(summary, 0);
}

double jsonTime(Seconds time) {
    return std::nearbyint(time.milliseconds() * 1e6) / 1e6;
}

} // namespace tactus::cli
