#pragma once

#include "editor-core/document/result.h"
#include "editor-core/runtime/loadout.h"

#include <filesystem>
#include <optional>

/// Runs of Violet Rush. plan.h is the file, run_levels.h opens its levels, run_checks.h finds its
/// problems, run.h is one run as it is played, best_list.h keeps results and balance.h simulates many.
namespace tactus::runs {

/// The user's comments, by the key that they stand above or beside. They move with their stage or level.
using Comments = std::map<std::string, std::string>;

struct PlannedLevel {
    /// Relative to the run's folder, as `nameFrom` gives it.
    std::string file;
    /// Its base pay; absent for the stage's.
    std::optional<int> pay;
    Comments comments;
    /// In the text that was read; 0 for one made since.
    std::size_t line = 0;
};

struct Stage {
    std::string name;
    /// The arrow types and challenges that no earlier stage should have, by their names in a level.
    std::vector<std::string> introduces;
    /// The base pay of its levels; absent for the game's.
    std::optional<int> pay;
    std::vector<PlannedLevel> levels;
    std::optional<PlannedLevel> boss;
    /// In the boss level: one of `arrows::bosses()`, or empty.
    std::string mechanic;
    Comments comments;
    std::size_t line = 0;
};

/// One level in its place in the run.
struct Leg {
    std::size_t stage = 0;
    bool isBoss = false;
    /// "2-1", or "2-Boss".
    std::string label;
    std::string file;
    int pay = 0;
    /// Empty but for a boss.
    std::string mechanic;
    std::size_t line = 0;
};

/// A run's file, as a plain value: a panel edits it in place, and keeps copies for undo. It may be
/// unfinished, with no stages or with empty ones.
struct Plan {
    std::string title;
    /// At the start.
    int health = Loadout().health;
    int currency = 0;
    int rerolls = 0;
    std::vector<Stage> stages;
    Comments comments;

    /// In the order of play.
    std::vector<Leg> legs() const;
};

// What `readPlan` refuses beyond. For health see `arrows::mostStartHealth`.
constexpr std::size_t mostStages = 20;
constexpr std::size_t mostLevelsInStage = 20;
/// Of the start's currency and of a level's pay.
constexpr int mostPay = 100'000;
constexpr int mostStartRerolls = 99;

/// The cause of a failure starts with "fileName:line: ".
Result<Plan> readPlan(std::string_view fileName, const std::string& bytes);
Result<Plan> openPlan(const std::filesystem::path& path);

/// In a fixed layout, with all comments. Two plans are the same if their texts are.
std::string planText(const Plan& plan);
/// Atomic. Refuses a plan that could not be read again, and leaves the file alone then.
Result<> savePlan(const Plan& plan, const std::filesystem::path& path);

/// By its extension, for a file that the user names.
bool isRunName(const std::filesystem::path& path);
/// For a folder search: it has that name and a line that starts a stage, which other tables lack.
bool looksLikeRun(const std::filesystem::path& path);

} // namespace tactus::runs
