#pragma once

#include "editor-core/runs/run.h"

// The simulated player between levels. Each card is taken by the toss of a weighted coin, so that runs
// with and without it can be compared fairly.
namespace tactus::runs {

/// About a card that it could afford, or a modifier.
struct Decision {
    const arrows::Upgrade* upgrade = nullptr;
    /// That it would take it: never 0 or 1.
    double chance = 0;
    bool isTaken = false;
};

/// A weak player leans to those that ease, and a strong one to those that harden.
std::vector<std::string> pickModifiers(double skill, Draws& draws, std::vector<Decision>& decisions);

/// From `Routes` to the next `Level`.
void spendReward(Run& run, Draws& draws, std::vector<Decision>& decisions);

} // namespace tactus::runs
