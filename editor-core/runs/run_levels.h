#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/runs/plan.h"

// A plan's levels, from the disk. `runFile` is where the plan lies, or will.
namespace tactus::runs {

/// Letter case is ignored in the name where nothing matches exactly. The level's song is found from here.
std::optional<std::filesystem::path> levelPath(const Leg& leg, const std::filesystem::path& runFile);

/// A snapshot of a level that is open in the editor, which takes its file's place.
struct StandIn {
    std::filesystem::path path;
    std::shared_ptr<const arrows::Level> level;
};

Result<std::shared_ptr<const arrows::Level>> openLevel(const Leg& leg, const std::filesystem::path& runFile,
                                                       const StandIn& standIn = {});

/// One for each of `Plan::legs`: its level, or why that cannot be read. A file is read only once.
std::vector<Result<std::shared_ptr<const arrows::Level>>>
tryLevels(const Plan& plan, const std::filesystem::path& runFile, const StandIn& standIn = {});

/// One for each of `Plan::legs`.
using Levels = std::vector<std::shared_ptr<const arrows::Level>>;

/// Refuses a plan without levels, or with one that cannot be read, by the run's file and line.
Result<Levels> openLevels(const Plan& plan, const std::filesystem::path& runFile,
                          const StandIn& standIn = {});

/// A cheap copy that draws its patterns and challenges from that seed.
std::shared_ptr<const arrows::Level> seeded(const arrows::Level& level, std::uint64_t seed);

} // namespace tactus::runs
