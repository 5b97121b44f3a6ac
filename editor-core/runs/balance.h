#pragma once

#include "editor-core/arrows/upgrades/upgrade.h"
#include "editor-core/runs/run_levels.h"

#include <atomic>

// The balance report: many runs by the simulated player, through the real runtime.
namespace tactus::runs {

struct Trial {
    static constexpr int mostRuns = 1'000'000;

    /// For each skill.
    int runs = 1000;
    /// From 0 to 1. Each gets the same seeds.
    std::vector<double> skills{0.2, 0.4, 0.6, 0.8, 1};
    std::uint64_t seed = 0;
    /// Those of every run; absent to let the player pick its own for each.
    std::optional<std::vector<std::string>> modifiers = std::vector<std::string>();
    /// 0 for all cores. It never changes the figures.
    unsigned threads = 0;
};

struct LevelFigures {
    Leg leg;
    /// The runs that began it, and those that ended in it.
    int reached = 0;
    int deaths = 0;
    /// The share of all runs that cleared it.
    double survival = 0;
    /// Means over the runs that began it: as it began, and in it.
    double health = 0;
    double currency = 0;
    double damage = 0;
    /// The mean of what it paid those that cleared it.
    double pay = 0;
};

/// How much likelier a win is for taking a card the first time that it is on offer and affordable, than
/// for passing then. A coin decides that, and runs are weighted by its odds, so the long or rich runs
/// that own more cards do not flatter them.
struct WinEffect {
    /// From -1 to 1.
    double change = 0;
    /// Half of a 95% interval: a change smaller than this is noise.
    double margin = 0;
};

struct UpgradeFigures {
    /// Or a modifier.
    const arrows::Upgrade* upgrade = nullptr;
    /// How often it could have been taken, and was.
    int offered = 0;
    int picked = 0;
    /// Absent where too few runs took it, or passed.
    std::optional<WinEffect> effect;

    double pickRate() const { return offered == 0 ? 0 : picked / double(offered); }
};

/// Of one skill.
struct Balance {
    double skill = 0;
    int runs = 0;
    int wins = 0;
    /// One for each of `Plan::legs`.
    std::vector<LevelFigures> levels;
    /// One for each of `arrows::upgrades()`; and of `arrows::modifiers()`, if the player picked them.
    std::vector<UpgradeFigures> upgrades;
    std::vector<UpgradeFigures> modifiers;

    double winRate() const { return wins / double(runs); }
};

/// Shared with the thread that waits for a simulation, which polls it.
struct Watch {
    /// From 0 to 1.
    std::atomic<double> progress = 0;
    std::atomic<bool> isCancelled = false;
};

/// One for each skill. It blocks, so a window calls it on a worker. It fails if cancelled, or if the
/// trial makes no sense. The caller keeps `levels` until it has returned: any that is a snapshot of an
/// open chart must then be let go on the thread that edits.
Result<std::vector<Balance>> simulate(const Plan& plan, const Levels& levels, const Trial& trial,
                                      Watch* watch = nullptr);

} // namespace tactus::runs
