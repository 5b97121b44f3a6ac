#pragma once

#include "editor-core/library/library_pattern.h"

#include <yaml-cpp/yaml.h>

#include <functional>

// Both games' pattern files are YAML. For their readers' own use.
namespace tactus {

/// In UTF-8 with plain line ends, however it was saved.
std::string plainLines(std::string_view bytes);

/// Hands the file's root to `read`, in which all below may be called. A failure starts with the
/// file's name and the line.
Result<> readYaml(std::string_view fileName, std::string_view bytes,
                  const std::function<void(const YAML::Node&)>& read);

/// Thrown as the parser's own faults are, so that one handler words both.
[[noreturn]] void refuseAt(const YAML::Node& node, const std::string& cause);

/// Keys are found in any letter case.
std::optional<YAML::Node> findEntry(const YAML::Node& map, std::string_view key);
YAML::Node entryOf(const YAML::Node& map, std::string_view key);
double numberOf(const YAML::Node& map, std::string_view key, double least, double most);
int wholeNumberOf(const YAML::Node& map, std::string_view key, int least, int most);

} // namespace tactus
