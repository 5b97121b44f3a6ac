#pragma once

#include "editor-core/document/archive.h"
#include "editor-core/document/chart.h"

// A chart with its companions, as members of an archive.
namespace tactus {

/// The chart is the first.
std::vector<Member> membersOf(const Chart& chart);

Result<std::unique_ptr<Chart>> chartIn(const Archive& archive, std::uint64_t seed,
                                       std::map<std::string, std::string> picks);

/// Equal for equal members.
std::string versionOf(const std::vector<Member>& members);

} // namespace tactus
