#include "editor-core/runs/plan_edits.h"

namespace tactus::runs {
namespace {

Spot insertLevel(Plan& plan, std::size_t stage, std::size_t place, PlannedLevel level) {
    std::vector<PlannedLevel>& levels = plan.stages[stage].levels;
    levels.insert(levels.begin() + std::ptrdiff_t(place), std::move(level));
    return {Spot::Kind::Level, stage, place};
}

} // namespace

PlannedLevel* levelAt(Plan& plan, Spot spot) {
    if (spot.kind == Spot::Kind::Level) return &plan.stages[spot.stage].levels[spot.level];
    return spot.kind == Spot::Kind::Boss ? &*plan.stages[spot.stage].boss : nullptr;
}

Spot addStage(Plan& plan, Spot spot) {
    const std::size_t place = spot.kind == Spot::Kind::Run ? plan.stages.size() : spot.stage + 1;
    plan.stages.emplace(plan.stages.begin() + std::ptrdiff_t(place));
    return {Spot::Kind::Stage, place};
}

Spot addLevel(Plan& plan, Spot spot, std::string file) {
    if (plan.stages.empty()) plan.stages.emplace_back();
    const std::size_t stage = spot.kind == Spot::Kind::Run ? plan.stages.size() - 1 : spot.stage;
    return insertLevel(plan, stage,
                       spot.kind == Spot::Kind::Level ? spot.level + 1 : plan.stages[stage].levels.size(),
                       {.file = std::move(file)});
}

Spot removeSpot(Plan& plan, Spot spot) {
    if (spot.kind == Spot::Kind::Run) return spot;
    if (spot.kind == Spot::Kind::Stage) {
        plan.stages.erase(plan.stages.begin() + std::ptrdiff_t(spot.stage));
        return plan.stages.empty() ? Spot{}
                                   : Spot{Spot::Kind::Stage, std::min(spot.stage, plan.stages.size() - 1)};
    }
    Stage& stage = plan.stages[spot.stage];
    if (spot.kind == Spot::Kind::Boss)
        stage.boss.reset();
    else
        stage.levels.erase(stage.levels.begin() + std::ptrdiff_t(spot.level));
    if (stage.levels.empty()) return {Spot::Kind::Stage, spot.stage};
    const std::size_t last = stage.levels.size() - 1;
    return {Spot::Kind::Level, spot.stage, spot.kind == Spot::Kind::Boss ? last : std::min(spot.level, last)};
}

Spot moveSpot(Plan& plan, Spot spot, int way) {
    // Before the first, these wrap round to beyond the last.
    const std::size_t stage = spot.stage + std::size_t(way);
    const std::size_t place = spot.level + std::size_t(way);
    if (spot.kind == Spot::Kind::Stage && stage < plan.stages.size()) {
        std::swap(plan.stages[spot.stage], plan.stages[stage]);
        return {Spot::Kind::Stage, stage};
    }
    if (spot.kind != Spot::Kind::Level) return spot;
    const bool staysInStage = place < plan.stages[spot.stage].levels.size();
    if (!staysInStage && stage >= plan.stages.size()) return spot;
    PlannedLevel level = *levelAt(plan, spot);
    removeSpot(plan, spot);
    if (staysInStage) return insertLevel(plan, spot.stage, place, std::move(level));
    return insertLevel(plan, stage, way > 0 ? 0 : plan.stages[stage].levels.size(), std::move(level));
}

Spot toggleBoss(Plan& plan, Spot spot) {
    if (levelAt(plan, spot) == nullptr) return spot;
    Stage& stage = plan.stages[spot.stage];
    PlannedLevel level = *levelAt(plan, spot);
    removeSpot(plan, spot);
    if (spot.kind == Spot::Kind::Boss)
        return insertLevel(plan, spot.stage, stage.levels.size(), std::move(level));
    if (stage.boss) insertLevel(plan, spot.stage, spot.level, *stage.boss);
    stage.boss = std::move(level);
    return {Spot::Kind::Boss, spot.stage};
}

} // namespace tactus::runs
