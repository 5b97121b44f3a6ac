#pragma once

#include "app/cli/commands.h"

namespace tactus::cli {

/// Whether `convert` is asked for a new chart: one for the other game, or an easier one.
bool asksToDerive(const Options& options);

/// `convert` for such a call.
Result<Status> derive(const Options& options);

} // namespace tactus::cli
