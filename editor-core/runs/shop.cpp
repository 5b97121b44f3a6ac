#include "editor-core/runs/shop.h"

#include "editor-core/arrows/game/rules.h"

#include <algorithm>

namespace tactus::runs {

using namespace arrows;

int priceOf(const Upgrade& upgrade, const Kit& kit) {
    const bool isHalf = std::ranges::any_of(
        kit.held(), [&](const Kit::Held& held) { return held.upgrade->discounts == upgrade.category; });
    return int(std::lround(upgrade.price * (1 + kit.stat(Stat::Prices)) * (isHalf ? 0.5 : 1)));
}

double weightOf(const Upgrade& upgrade, const Kit& kit) {
    if (kit.copiesOf(upgrade) == upgrade.mostCopies) return 0;
    double weight = upgrade.weight;
    for (const Kit::Held& held : kit.held()) {
        if (upgrade.likesCompany && held.upgrade->category == upgrade.category)
            weight += 0.5 * kit.copiesOf(*held.upgrade);
    }
    const int steps = kit.currency() / rules::currencyStep;
    switch (upgrade.favour) {
    case Favour::None: break;
    case Favour::Healing: return weight + 1.5 * (1 - std::min(1.0, kit.health() / 10.0));
    case Favour::Money: return weight + std::min(1.5, 0.25 * steps);
    case Favour::Reroll: return weight + 0.5 * (1 - std::min(1.0, kit.rerolls() / 3.0));
    }
    return weight;
}

bool isUseful(const Card& card, const Kit& kit, bool isLastShop) {
    const Upgrade& upgrade = *card.upgrade;
    const int left = kit.currency() - card.price;
    if (left < upgrade.cost || upgrade.isSituational || kit.copiesOf(upgrade) == upgrade.mostCopies)
        return false;
    if (upgrade.lifetime == Lifetime::Instant) return kit.isOfUse(upgrade.gives);
    if (upgrade.gives.heal > 0 && kit.stat(Stat::NoHealing) > 0) return false;
    if (upgrade.stats[std::size_t(Stat::Savings)] > 0) return left >= rules::currencyStep;
    // What comes at a level's end, or is only good in a shop, is too late for the last level.
    return !isLastShop || (upgrade.category != Category::Money && upgrade.trigger != Trigger::LevelEnd);
}

std::vector<Card> drawCards(const Kit& kit, Shelf shelf, Draws& draws) {
    const auto weigh = [&](const Card& card) { return weightOf(*card.upgrade, kit); };
    const auto helps = [&](const Card& card) { return isUseful(card, kit, shelf.isLast); };
    std::vector<Card> deck;
    for (const Upgrade& upgrade : upgrades()) {
        if (weightOf(upgrade, kit) > 0) deck.push_back({&upgrade, shelf.isFree ? 0 : priceOf(upgrade, kit)});
    }
    std::vector<Card> rest = deck;
    std::vector<Card> cards;
    while (std::ssize(cards) < shelf.cards && !rest.empty()) cards.push_back(drawFrom(rest, weigh, draws));
    if (std::ranges::any_of(cards, helps)) return cards;

    std::erase_if(rest, std::not_fn(helps));
    if (!rest.empty()) {
        cards.back() = drawFrom(rest, weigh, draws);
        return cards;
    }
    // The cheapest, so that an empty purse gains little. More health is always of use, so there is one.
    const auto cut = [&](const Card& card) { return Card{card.upgrade, kit.currency(), true}; };
    std::erase_if(deck, [&](const Card& card) { return !helps(cut(card)); });
    const Card bargain = cut(std::ranges::min(deck, {}, &Card::price));
    *std::ranges::find(cards.begin(), cards.end() - 1, bargain.upgrade, &Card::upgrade) = bargain;
    return cards;
}

} // namespace tactus::runs
