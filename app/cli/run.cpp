#include "app/cli/run.h"

#include "app/cli/output.h"
#include "editor-core/document/text.h"
#include "editor-core/runs/balance.h"

namespace tactus::cli {
namespace {

using namespace runs;

double roundedFigure(double value) {
    return std::round(value * 1e4) / 1e4;
}

Json legJson(const Leg& leg) {
    return {{"level", leg.label}, {"stage", leg.stage + 1}, {"boss", leg.isBoss}, {"file", leg.file}};
}

Json picksJson(std::span<const UpgradeFigures> all) {
    Json list = Json::array();
    for (const UpgradeFigures& figures : all) {
        list.push_back({{"id", figures.upgrade->id},
                        {"name", figures.upgrade->label},
                        {"offered", figures.offered},
                        {"picked", figures.picked},
                        {"pick_rate", roundedFigure(figures.pickRate())},
                        {"win_effect", figures.effect ? Json(roundedFigure(figures.effect->change)) : Json()},
                        {"margin", figures.effect ? Json(roundedFigure(figures.effect->margin)) : Json()}});
    }
    return list;
}

Json balanceJson(const Balance& balance) {
    Json levels = Json::array();
    for (const LevelFigures& level : balance.levels) {
        levels.push_back(legJson(level.leg));
        levels.back().update({{"reached", level.reached},
                              {"deaths", level.deaths},
                              {"survival", level.survival},
                              {"health", roundedFigure(level.health)},
                              {"currency", roundedFigure(level.currency)},
                              {"damage", roundedFigure(level.damage)},
                              {"pay", roundedFigure(level.pay)}});
    }
    return {{"runs", balance.runs},
            {"skill", balance.skill},
            {"wins", balance.wins},
            {"win_rate", balance.winRate()},
            {"levels", std::move(levels)},
            {"upgrades", picksJson(balance.upgrades)},
            {"modifiers", picksJson(balance.modifiers)}};
}

void printPicks(std::string_view heading, std::span<const UpgradeFigures> all) {
    if (all.empty()) return;
    printLine("");
    printLine(
        fmt::format("{:<18} {:>8} {:>7}  {}", heading, "Offered", "Picked", "Effect on winning, in points"));
    for (const UpgradeFigures& figures : all) {
        const std::optional<WinEffect>& effect = figures.effect;
        printLine(fmt::format(
            "{:<18} {:>8} {:>6.0f}%  {}", figures.upgrade->label, figures.offered, 100 * figures.pickRate(),
            effect ? fmt::format("{:+5.1f} +/- {:.1f}", 100 * effect->change, 100 * effect->margin)
                   : "too few runs"));
    }
}

void printBalance(const Balance& balance) {
    printLine(fmt::format("Skill {}: won {} of {} ({:.1f}%)", numberText(balance.skill), balance.wins,
                          counted(balance.runs, "run"), 100 * balance.winRate()));
    printLine("");
    printLine("Level    Reached   Deaths Survival Health Damage Currency    Pay  File");
    for (const LevelFigures& level : balance.levels) {
        printLine(fmt::format("{:<7} {:>8} {:>8} {:>7.1f}% {:>6.1f} {:>6.1f} {:>8.0f} {:>6.0f}  {}",
                              level.leg.label, level.reached, level.deaths, 100 * level.survival,
                              level.health, level.damage, level.currency, level.pay, level.leg.file));
    }
    printPicks("Upgrade", balance.upgrades);
    printPicks("Modifier", balance.modifiers);
    printLine("");
}

struct OpenRun {
    Plan plan;
    Levels levels;
};

Result<OpenRun> openRun(const std::filesystem::path& path) {
    if (!isRunName(path)) return failure("{}: a run is a .toml file", path.string());
    return openPlan(path).and_then([&](Plan plan) {
        return openLevels(plan, path).map([&](Levels levels) {
            return OpenRun{std::move(plan), std::move(levels)};
        });
    });
}

} // namespace

Result<Status> simulateRuns(const Options& options) {
    const Result<OpenRun> run = openRun(options.paths.front());
    if (!run) return tl::unexpected(run.error());
    Trial trial{options.runs, options.skills, options.seed, options.modifiers};
    if (options.modifiers == std::vector<std::string>{"random"}) trial.modifiers.reset();
    const Result<std::vector<Balance>> balances = simulate(run->plan, run->levels, trial);
    if (!balances) return tl::unexpected(balances.error());

    if (!options.json) {
        std::ranges::for_each(*balances, printBalance);
        printLine("The player is a model, not people. An effect within its margin is noise.");
        return Status::Done;
    }
    Json answer = balanceJson(balances->front());
    answer["seed"] = options.seed;
    for (const Balance& balance : *balances) {
        if (balances->size() > 1) answer["skills"].push_back(balanceJson(balance));
    }
    printJson(answer);
    return Status::Done;
}

Result<Status> runInfo(const Options& options) {
    if (!options.mods.empty() || !options.difficulty.empty())
        return failure("{}: --mods and --difficulty are for catch maps, not runs", options.paths.front());
    const Result<OpenRun> run = openRun(options.paths.front());
    if (!run) return tl::unexpected(run.error());
    const Plan& plan = run->plan;
    const std::vector<Leg> legs = plan.legs();
    Json answer{
        {"kind", "run"},           {"title", plan.title},
        {"health", plan.health},   {"currency", plan.currency},
        {"rerolls", plan.rerolls}, {"counts", {{"stage", plan.stages.size()}, {"level", legs.size()}}}};
    if (!options.json) printSummary(answer);
    for (const Stage& stage : plan.stages)
        answer["stages"].push_back(
            {{"name", stage.name}, {"introduces", stage.introduces}, {"mechanic", stage.mechanic}});
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Leg& leg = legs[i];
        const arrows::Level& level = *run->levels[i];
        answer["levels"].push_back(legJson(leg));
        answer["levels"].back().update(
            {{"pay", leg.pay}, {"bpm", level.header().bpm()}, {"events", level.events().size()}});
        if (!options.json)
            printLine(fmt::format("{:<7} {}: {}, pays {}{}", leg.label, leg.file,
                                  counted(level.events().size(), "event"), leg.pay,
                                  leg.mechanic.empty() ? "" : ", with " + leg.mechanic));
    }
    if (options.json) printJson(answer);
    return Status::Done;
}

} // namespace tactus::cli
