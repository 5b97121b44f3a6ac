#include "editor-core/runs/balance.h"

#include "editor-core/runs/effect_estimate.h"
#include "editor-core/runs/player.h"

#include <mutex>
#include <set>
#include <thread>

namespace tactus::runs {
namespace {

/// Each level is played in this many draws of its patterns and challenges, as laying one out costs
/// more than many plays of it.
constexpr std::size_t levelDraws = 8;
/// Runs go through the levels together, so that the layouts in use stay remembered.
constexpr int runsAtOnce = 4096;

std::uint64_t seedAt(std::uint64_t seed, double place) {
    return std::uint64_t(std::ldexp(Draws(seed, place).unit(), 53));
}

struct Attempt {
    Run run;
    Draws draws;
    std::vector<Decision> decisions;
    /// In the last level.
    int damage = 0;
    int pay = 0;

    std::size_t levelDraw() const { return run.levelSeed() % levelDraws; }
};

class Simulation {
public:
    Simulation(const Plan& plan, const Levels& levels, const Trial& trial, Watch& watch)
        : m_plan(plan), m_legs(plan.legs()), m_levels(levels), m_trial(trial), m_watch(watch),
          m_scripts(levels.size()) {}

    Balance balanceAt(double skill) {
        Balance balance{skill, m_trial.runs};
        for (const Leg& leg : m_legs) balance.levels.push_back({leg});
        m_picks.clear();
        for (int first = 0; first < m_trial.runs && !m_watch.isCancelled; first += runsAtOnce) {
            std::vector<Attempt> attempts;
            for (int i = first; i < std::min(first + runsAtOnce, m_trial.runs); ++i)
                attempts.push_back(begun(i, skill));
            for (std::size_t leg = 0; leg < m_legs.size() && !m_watch.isCancelled; ++leg)
                playLevel(leg, attempts, balance);
            for (const Attempt& attempt : attempts) countPicks(attempt);
        }
        for (LevelFigures& level : balance.levels) {
            balance.wins = level.reached - level.deaths;
            level.survival = balance.wins / double(balance.runs);
            level.pay /= std::max(1, balance.wins);
            for (double* sum : {&level.health, &level.currency, &level.damage})
                *sum /= std::max(1, level.reached);
        }
        for (const arrows::Upgrade& upgrade : arrows::upgrades())
            balance.upgrades.push_back(figuresOf(upgrade));
        for (const arrows::Upgrade& modifier : arrows::modifiers()) {
            if (!m_trial.modifiers) balance.modifiers.push_back(figuresOf(modifier));
        }
        return balance;
    }

private:
    struct Picks {
        int offered = 0;
        int picked = 0;
        EffectEstimate effect;
    };

    Attempt begun(int number, double skill) const {
        const std::uint64_t seed = seedAt(m_trial.seed, number);
        Attempt attempt{Run(m_plan, seed), Draws(~seed, 0)};
        attempt.run.begin(m_trial.modifiers ? *m_trial.modifiers
                                            : pickModifiers(skill, attempt.draws, attempt.decisions));
        return attempt;
    }

    void onAllCores(std::size_t count, const std::function<void(std::size_t)>& work) const {
        std::atomic<std::size_t> next = 0;
        const auto drain = [&] {
            for (std::size_t i = next++; i < count && !m_watch.isCancelled; i = next++) work(i);
        };
        const unsigned cores = m_trial.threads > 0 ? m_trial.threads : std::thread::hardware_concurrency();
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(cores, count)) helpers.emplace_back(drain);
        drain();
    }

    void playLevel(std::size_t leg, std::vector<Attempt>& attempts, Balance& balance) {
        LevelFigures& figures = balance.levels[leg];
        std::vector<Attempt*> living;
        for (Attempt& attempt : attempts) {
            if (attempt.run.isOver()) continue;
            living.push_back(&attempt);
            figures.health += attempt.run.kit().health();
            figures.currency += attempt.run.kit().currency();
        }
        advance(attempts.size() - living.size());
        std::ranges::sort(living, {}, &Attempt::levelDraw);

        auto& scripts = m_scripts[leg];
        onAllCores(living.empty() ? 0 : levelDraws, [&](std::size_t draw) {
            if (!scripts[draw])
                scripts[draw].emplace(seeded(*m_levels[leg], seedAt(~m_trial.seed, double(draw))),
                                      m_legs[leg].mechanic);
        });
        onAllCores(living.size(), [&](std::size_t i) {
            Attempt& attempt = *living[i];
            const LevelResult result = resultOf(
                scripts[attempt.levelDraw()]->play(attempt.run.conditions(), balance.skill, attempt.draws));
            attempt.run.finishLevel(result);
            attempt.damage = result.tally.damage;
            attempt.pay = 0;
            for (const Payment& payment : attempt.run.payments()) attempt.pay += payment.currency;
            if (!attempt.run.isOver()) spendReward(attempt.run, attempt.draws, attempt.decisions);
            advance(1);
        });
        // Sums of whole numbers, so their order does not matter.
        for (const Attempt* attempt : living) {
            ++figures.reached;
            figures.deaths += int(attempt->run.phase() == Run::Phase::Dead);
            figures.damage += attempt->damage;
            figures.pay += attempt->pay;
        }
    }

    void advance(std::size_t plays) {
        const std::size_t total = m_trial.skills.size() * m_trial.runs * m_legs.size();
        const std::scoped_lock lock(m_progressMutex);
        m_watch.progress = double(m_done += plays) / double(total);
    }

    void countPicks(const Attempt& attempt) {
        std::set<const arrows::Upgrade*> seen;
        for (const Decision& decision : attempt.decisions) {
            Picks& picks = m_picks[decision.upgrade];
            ++picks.offered;
            picks.picked += int(decision.isTaken);
            if (seen.insert(decision.upgrade).second)
                picks.effect.add(decision, attempt.run.phase() == Run::Phase::Won);
        }
    }

    UpgradeFigures figuresOf(const arrows::Upgrade& upgrade) {
        const Picks& picks = m_picks[&upgrade];
        return {&upgrade, picks.offered, picks.picked, picks.effect.result()};
    }

    const Plan& m_plan;
    std::vector<Leg> m_legs;
    const Levels& m_levels;
    const Trial& m_trial;
    Watch& m_watch;
    std::vector<std::array<std::optional<Script>, levelDraws>> m_scripts;
    std::map<const arrows::Upgrade*, Picks> m_picks;
    std::mutex m_progressMutex;
    std::size_t m_done = 0;
};

Result<> checkTrial(const Plan& plan, const Levels& levels, const Trial& trial) {
    if (levels.empty() || levels.size() != plan.legs().size())
        return failure("The run's levels are not open");
    if (trial.runs < 1 || trial.runs > Trial::mostRuns)
        return failure("The number of runs must be from 1 to {}", Trial::mostRuns);
    if (!std::ranges::all_of(trial.skills, [](double skill) { return skill >= 0 && skill <= 1; }))
        return failure("A skill must be from 0 to 1");
    return arrows::checkLoadout({.modifiers = trial.modifiers.value_or(std::vector<std::string>())});
}

} // namespace

Result<std::vector<Balance>> simulate(const Plan& plan, const Levels& levels, const Trial& trial,
                                      Watch* watch) {
    if (const Result<> checked = checkTrial(plan, levels, trial); !checked)
        return tl::unexpected(checked.error());
    Watch unwatched;
    Watch& used = watch != nullptr ? *watch : unwatched;
    Simulation simulation(plan, levels, trial, used);
    std::vector<Balance> balances;
    balances.reserve(trial.skills.size());
    for (const double skill : trial.skills) balances.push_back(simulation.balanceAt(skill));
    if (used.isCancelled) return failure("It was cancelled");
    return balances;
}

} // namespace tactus::runs
