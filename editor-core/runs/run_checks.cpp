#include "editor-core/runs/run_checks.h"

#include "editor-core/arrows/challenges/bosses.h"

#include <set>

namespace tactus::runs {
namespace {

using namespace arrows;

std::optional<std::size_t> stageThatIntroduces(const Plan& plan, std::string_view name) {
    const auto found = std::ranges::find_if(
        plan.stages, [&](const Stage& stage) { return std::ranges::count(stage.introduces, name) > 0; });
    return found == plan.stages.end() ? std::nullopt
                                      : std::optional<std::size_t>(found - plan.stages.begin());
}

/// Each name once, where it first comes.
void checkTypes(const Plan& plan, const Leg& leg, const Level& level, RunProblem problem,
                std::vector<RunProblem>& problems) {
    std::set<std::string_view> seen;
    for (const TimedLine& line : level.events()) {
        const Event& event = level.event(line.id);
        const Challenge* challenge = level.challengeOf(event);
        if (event.hasUnknownName() || event.kind == EventKind::Pattern) continue;
        const std::string_view name = challenge != nullptr ? challenge->name : nameOf(event.type);
        if (!seen.insert(name).second) continue;

        const std::optional<std::size_t> planned = stageThatIntroduces(plan, name);
        const std::size_t stage = planned.value_or(challenge != nullptr ? challenge->stage - 1 : 0);
        if (stage <= leg.stage) continue;
        problem.rule = "before-its-stage";
        problem.levelLine = level.document().lineNumber(line.id);
        problem.time = level.timeOf(line.time);
        problem.message = fmt::format(
            "{}:{} has {} in stage {}, but {}", leg.file, problem.levelLine, name, leg.stage + 1,
            planned ? fmt::format("stage {} introduces it", stage + 1)
                    : fmt::format("it is a challenge of stage {} unless a stage introduces it", stage + 1));
        problems.push_back(problem);
    }
}

} // namespace

std::vector<RunProblem> checkPlan(const Plan& plan, const std::filesystem::path& runFile,
                                  const StandIn& standIn) {
    std::vector<RunProblem> problems;
    const std::vector<Leg> legs = plan.legs();
    const auto levels = tryLevels(plan, runFile, standIn);
    if (legs.empty()) problems.push_back({0, Severity::Error, "empty-run", "The run has no levels"});
    std::size_t next = 0;
    for (std::size_t index = 0; index < plan.stages.size(); ++index) {
        const Stage& stage = plan.stages[index];
        if (stage.levels.empty() || !stage.boss)
            problems.push_back(
                {stage.line, Severity::Warning, "unfinished-stage",
                 fmt::format("Stage {} has no {}", index + 1, stage.levels.empty() ? "levels" : "boss")});
        for (; next < legs.size() && legs[next].stage == index; ++next) {
            const Leg& leg = legs[next];
            const auto& file = levels[next];
            if (!file) {
                problems.push_back({leg.line, Severity::Error, "missing-level", file.error(), next});
                continue;
            }
            const Level& level = **file;
            checkTypes(plan, leg, level, {.line = leg.line, .severity = Severity::Warning, .leg = next},
                       problems);
            if (const Challenge* boss = findBoss(leg.mechanic); boss != nullptr && !showsIn(*boss, level))
                problems.push_back(
                    {leg.line, Severity::Warning, "idle-mechanic",
                     fmt::format("{} never shows, as {} has no challenge {}", boss->label, leg.file,
                                 boss->steering.canJump() ? "with jumping" : "in lanes"),
                     next});
        }
    }
    return problems;
}

} // namespace tactus::runs
