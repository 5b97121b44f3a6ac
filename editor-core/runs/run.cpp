#include "editor-core/runs/run.h"

#include "editor-core/arrows/game/rush.h"

namespace tactus::runs {

using arrows::Kit;
using arrows::Stat;

LevelResult resultOf(const Play& play) {
    const auto& rush = dynamic_cast<const arrows::Rush&>(play);
    return {.isCleared = play.outcome() == Play::Outcome::Cleared,
            .tally = play.tally(),
            .loadout = rush.kit().loadout(),
            .gems = rush.gems()};
}

double scoreFactor(std::span<const std::string> modifiers) {
    constexpr double least = 0.1;
    return std::max(least, 1 + Kit({.modifiers = {modifiers.begin(), modifiers.end()}}).stat(Stat::Score));
}

Run::Run(const Plan& plan, std::uint64_t seed)
    : m_legs(std::make_shared<const std::vector<Leg>>(plan.legs())), m_seed(seed), m_draws(seed, -1),
      m_kit({.health = plan.health,
             .maxHealth = plan.health,
             .currency = plan.currency,
             .rerolls = plan.rerolls}) {}

std::int64_t Run::score() const {
    return std::llround(double(m_points) * scoreFactor(m_kit.loadout().modifiers));
}

bool Run::begin(std::span<const std::string> modifiers) {
    if (m_phase != Phase::Modifiers || !std::ranges::all_of(modifiers, arrows::findModifier)) return false;
    for (const std::string& id : modifiers) m_kit.take(*arrows::findModifier(id));
    Loadout start = m_kit.loadout();
    start.health = m_kit.maxHealth();
    m_kit = Kit(start);
    m_phase = Phase::Level;
    return true;
}

std::uint64_t Run::levelSeed() const {
    constexpr int seedCount = 1'000'000;
    return Draws(m_seed, double(legIndex())).below(seedCount);
}

Conditions Run::conditions() const {
    Conditions conditions{.loadout = m_kit.loadout()};
    conditions.loadout->boss = leg().mechanic;
    return conditions;
}

bool Run::finishLevel(const LevelResult& result) {
    if (m_phase != Phase::Level) return false;
    m_points += result.tally.score;
    m_payments.clear();
    Loadout left = result.loadout;
    left.boss.clear();
    m_kit = Kit(left);
    if (!result.isCleared) {
        giveUp();
        return true;
    }
    pay(result);
    m_phase = ++m_cleared == m_legs->size() ? Phase::Won : Phase::Routes;
    // Afresh for each level, so that rerolls in one shop change no later draw.
    m_draws = Draws(m_seed, -double(m_cleared));
    drawRoutes();
    return true;
}

void Run::pay(const LevelResult& result) {
    const Economy& rates = economy();
    const auto add = [&](std::string label, int currency, int rerolls = 0) {
        const int paid = int(std::lround(currency * (1 + m_kit.stat(Stat::Income))));
        m_payments.push_back({std::move(label), paid, rerolls});
        m_kit.give({.currency = paid, .rerolls = rerolls});
    };
    add("Level cleared", leg().pay);
    if (const auto above = rates.comboPay.upper_bound(result.tally.maxCombo); above != rates.comboPay.begin())
        add(fmt::format("Best combo {}", result.tally.maxCombo), std::prev(above)->second);
    if (result.tally.damage == 0) add("No damage", rates.noDamagePay, rates.noDamageRerolls);
    if (result.tally.missed == 0) add("No misses", rates.noMissesPay);
    if (result.gems > 0) add(fmt::format("Gems {}", result.gems), result.gems * rates.gemPay);
}

void Run::drawRoutes() {
    m_routes.clear();
    if (m_phase != Phase::Routes) return;
    std::vector<const Route*> others;
    for (const Route& route : economy().routes) (m_routes.empty() ? m_routes : others).push_back(&route);
    while (std::ssize(m_routes) < economy().routesOffered && !others.empty())
        m_routes.push_back(drawFrom(others, std::mem_fn(&Route::weight), m_draws));
}

Shelf Run::shelf() const {
    return {m_route->cards, m_route->isFree, m_cleared + 1 == m_legs->size()};
}

bool Run::chooseRoute(std::size_t index) {
    if (m_phase != Phase::Routes || index >= m_routes.size()) return false;
    m_route = m_routes[index];
    const bool hasCards = m_route->cards > 0;
    m_wasRouteConverted = !hasCards && m_kit.give(m_route->gives, m_route->converts);
    m_phase = hasCards ? Phase::Shop : Phase::Level;
    m_hasBought = false;
    m_cards = hasCards ? drawCards(m_kit, shelf(), m_draws) : std::vector<Card>();
    return true;
}

bool Run::canBuy(std::size_t card) const {
    return m_phase == Phase::Shop && card < m_cards.size() && !m_cards[card].isSold &&
           m_cards[card].price <= m_kit.currency();
}

bool Run::isUseful(std::size_t card) const {
    return canBuy(card) && runs::isUseful(m_cards[card], m_kit, shelf().isLast);
}

bool Run::buy(std::size_t card) {
    if (!canBuy(card)) return false;
    m_kit.give({.currency = -m_cards[card].price});
    m_kit.take(*m_cards[card].upgrade);
    m_cards[card].isSold = m_hasBought = true;
    if (m_route->isFree) return leaveShop();
    for (Card& other : m_cards) {
        if (!other.isSold) other.price = std::min(other.price, priceOf(*other.upgrade, m_kit));
    }
    return true;
}

bool Run::canReroll() const {
    return m_phase == Phase::Shop && !m_route->isFree && m_kit.rerolls() > 0;
}

bool Run::reroll() {
    if (!canReroll()) return false;
    m_kit.give({.rerolls = -1});
    m_cards = drawCards(m_kit, shelf(), m_draws);
    return true;
}

bool Run::rewardsLeaving() const {
    return m_phase == Phase::Shop && !m_route->isFree && !m_hasBought && m_kit.isOfUse(economy().forLeaving);
}

bool Run::leaveShop() {
    if (m_phase != Phase::Shop) return false;
    if (rewardsLeaving()) m_kit.give(economy().forLeaving);
    m_phase = Phase::Level;
    return true;
}

void Run::giveUp() {
    if (m_phase == Phase::Won) return;
    Loadout left = m_kit.loadout();
    left.upgrades.clear();
    m_kit = Kit(left);
    m_phase = Phase::Dead;
}

} // namespace tactus::runs
