#pragma once

#include "editor-core/document/workspace.h"
#include "editor-core/playtest/records.h"

// One file that holds all that a tester needs to play a chart.
namespace tactus {

constexpr std::string_view playtestExtension = ".tactus-playtest";

/// Takes the active chart as it is now, and its song, pictures and samples. The brief gains the
/// chart's title, seed and picks. `Archive::with` packs the result, on any thread.
std::vector<Member> gatherPlaytest(const Workspace& workspace,
                                   const std::optional<std::filesystem::path>& song, Brief brief);

/// Its chart has no home, so saving never changes the playtest.
Result<Workspace> openPlaytest(const std::filesystem::path& path);

Member memberOf(const Brief& brief);
/// Of a playtest, or of results.
Result<Brief> readBrief(const std::filesystem::path& path);

} // namespace tactus
