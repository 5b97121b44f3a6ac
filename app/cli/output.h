#pragma once

#include "editor-core/timing/units.h"

#include <nlohmann/json.hpp>

#include <string_view>

namespace tactus::cli {

using Json = nlohmann::ordered_json;

std::string jsonText(const Json& json);
void printJson(const Json& json);

/// What `printLine` would print.
std::string printableLine(std::string_view text);
/// One line of standard output. Control characters from a file cannot steer the terminal.
void printLine(std::string_view text);
/// The same on standard error, under the program's name.
void printNote(std::string_view text);

/// Prints `key: value` lines for people, nested objects indented.
void printSummary(const Json& summary);

/// Milliseconds, without the noise of arithmetic in the last digits.
double jsonTime(Seconds time);

} // namespace tactus::cli
