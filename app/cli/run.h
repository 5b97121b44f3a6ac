#pragma once

#include "app/cli/commands.h"

namespace tactus::cli {

/// `info` of a run's file.
Result<Status> runInfo(const Options& options);

} // namespace tactus::cli
