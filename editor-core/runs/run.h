#pragma once

#include "editor-core/runs/economy.h"
#include "editor-core/runs/plan.h"
#include "editor-core/runs/shop.h"
#include "editor-core/runtime/play.h"

namespace tactus::runs {

/// What a run needs to know of a level that was played.
struct LevelResult {
    bool isCleared = false;
    Tally tally;
    /// As the level left it.
    Loadout loadout;
    int gems = 0;
};

/// Of a level's play. One that is still running counts as a death.
LevelResult resultOf(const Play& play);

/// One line of what a level paid.
struct Payment {
    /// "Best combo 24"
    std::string label;
    int currency = 0;
    int rerolls = 0;
};

/// One run as it is played: a pure function of its plan, its seed and the calls made on it. It reads no
/// file or clock, and may be copied. A call that does not fit the phase does nothing and returns false.
///
///     Modifiers --begin--> Level --finishLevel--> Routes --chooseRoute--> Shop --leaveShop--> Level
///                            '--> Dead, or Won      '--> Level, if the route has no cards
///
/// In `Level`, play `seeded(*levels[legIndex()], levelSeed())->play(conditions())` (see run_levels.h)
/// and hand `resultOf` it to `finishLevel`.
class Run {
public:
    enum class Phase : std::uint8_t { Modifiers, Level, Routes, Shop, Dead, Won };

    /// The plan must have a level, as `openLevels` makes sure.
    Run(const Plan& plan, std::uint64_t seed);

    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Dead || m_phase == Phase::Won; }
    std::uint64_t seed() const { return m_seed; }
    std::span<const Leg> legs() const { return *m_legs; }
    /// Its progress, which is what counts first.
    std::size_t levelsCleared() const { return m_cleared; }
    /// The level being played or coming next; once it is over, the last one played.
    std::size_t legIndex() const { return std::min(m_cleared, m_legs->size() - 1); }
    const Leg& leg() const { return legs()[legIndex()]; }
    /// Health, currency, rerolls, upgrades and modifiers, as they are between levels.
    const arrows::Kit& kit() const { return m_kit; }
    /// Of all levels, the fatal one too, times `scoreFactor`.
    std::int64_t score() const;

    /// With ids of `arrows::modifiers()`, in any number.
    bool begin(std::span<const std::string> modifiers = {});

    std::uint64_t levelSeed() const;
    /// For the whole level, with the loadout and any boss mechanic.
    Conditions conditions() const;
    bool finishLevel(const LevelResult& result);

    /// What the last level paid, which is in the kit already.
    std::span<const Payment> payments() const { return m_payments; }
    /// The shop is first.
    std::span<const Route* const> routes() const { return m_routes; }
    bool chooseRoute(std::size_t index);
    /// The one chosen last, or null; and whether it gave what it converts to.
    const Route* route() const { return m_route; }
    bool wasRouteConverted() const { return m_wasRouteConverted; }

    /// They keep their places when sold. Prices follow a discount at once.
    std::span<const Card> cards() const { return m_cards; }
    bool canBuy(std::size_t card) const;
    bool isUseful(std::size_t card) const;
    /// On a free route, that also leaves.
    bool buy(std::size_t card);
    bool canReroll() const;
    bool reroll();
    /// Whether leaving now gives `economy().forLeaving`.
    bool rewardsLeaving() const;
    bool leaveShop();

    /// Ends it in any phase, as a death does.
    void giveUp();

private:
    void pay(const LevelResult& result);
    void drawRoutes();
    Shelf shelf() const;

    std::shared_ptr<const std::vector<Leg>> m_legs;
    std::uint64_t m_seed;
    Draws m_draws;
    Phase m_phase = Phase::Modifiers;
    arrows::Kit m_kit;
    std::size_t m_cleared = 0;
    std::int64_t m_points = 0;
    std::vector<Payment> m_payments;
    std::vector<const Route*> m_routes;
    const Route* m_route = nullptr;
    bool m_wasRouteConverted = false;
    std::vector<Card> m_cards;
    bool m_hasBought = false;
};

/// What those modifiers multiply the score by.
double scoreFactor(std::span<const std::string> modifiers);

} // namespace tactus::runs
