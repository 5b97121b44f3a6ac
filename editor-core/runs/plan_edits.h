#pragma once

#include "editor-core/runs/plan.h"

// Edits of a plan's order. Each returns the spot to go on from.
namespace tactus::runs {

/// A part of a plan.
struct Spot {
    enum class Kind : std::uint8_t { Run, Stage, Level, Boss };

    Kind kind = Kind::Run;
    std::size_t stage = 0;
    std::size_t level = 0;

    bool operator==(const Spot&) const = default;
};

/// Null unless the spot is a level or a boss.
PlannedLevel* levelAt(Plan& plan, Spot spot);

/// After the spot's stage; last, for the run.
Spot addStage(Plan& plan, Spot spot);
/// After the spot's level, or else last before its stage's boss. A run without stages gets one.
Spot addLevel(Plan& plan, Spot spot, std::string file);
Spot removeSpot(Plan& plan, Spot spot);
/// Earlier for -1 and later for 1. A level goes on into the next stage, and a boss stays.
Spot moveSpot(Plan& plan, Spot spot, int way);
/// Makes a level its stage's boss, whose place the boss so far takes; or a boss the last level.
Spot toggleBoss(Plan& plan, Spot spot);

} // namespace tactus::runs
