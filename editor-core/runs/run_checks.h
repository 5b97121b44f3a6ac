#pragma once

#include "editor-core/document/problem.h"
#include "editor-core/runs/run_levels.h"

namespace tactus::runs {

struct RunProblem {
    /// In the run's file, as it was read; 0 for what has been added since.
    std::size_t line = 0;
    Severity severity = Severity::Error;
    /// A fixed name for scripts, such as "before-its-stage".
    std::string_view rule;
    std::string message;
    /// Into `Plan::legs`, if it is about one level.
    std::optional<std::size_t> leg;
    /// The first place in that level, if it is about what is in it.
    std::size_t levelLine = 0;
    std::optional<Seconds> time;

    bool operator==(const RunProblem&) const = default;
};

/// What is wrong with the run as such, by stage. It reads the levels from the disk; their own problems
/// are `Chart::check`'s. Any thread may call it.
std::vector<RunProblem> checkPlan(const Plan& plan, const std::filesystem::path& runFile,
                                  const StandIn& standIn = {});

} // namespace tactus::runs
