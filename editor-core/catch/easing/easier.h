#pragma once

#include "editor-core/catch/ranking/tier.h"

namespace tactus::osu {

/// A new difficulty of that tier for the same set, with fewer stars than the source. It reads the whole
/// map several times, so it is work for a worker.
Result<std::unique_ptr<Map>> easierMap(const Map& source, Tier tier, std::string_view name);

} // namespace tactus::osu
