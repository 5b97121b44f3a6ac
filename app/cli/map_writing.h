#pragma once

#include "app/cli/commands.h"

#include <filesystem>

namespace tactus::cli {

/// `convert` for a map or a mapset. Returns the files written.
Result<std::vector<std::filesystem::path>> convertMaps(const Options& options);

} // namespace tactus::cli
