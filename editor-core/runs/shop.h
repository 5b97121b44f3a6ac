#pragma once

#include "editor-core/arrows/upgrades/kit.h"
#include "editor-core/runtime/draws.h"

namespace tactus::runs {

struct Card {
    const arrows::Upgrade* upgrade = nullptr;
    /// With discounts and modifiers.
    int price = 0;
    /// Its price is cut to all that the player has, who could afford nothing useful.
    bool isBargain = false;
    bool isSold = false;
};

struct Shelf {
    int cards = 0;
    bool isFree = false;
    /// No shop comes after this one.
    bool isLast = false;
};

int priceOf(const arrows::Upgrade& upgrade, const arrows::Kit& kit);
/// By the game's formula; 0 at the stack limit.
double weightOf(const arrows::Upgrade& upgrade, const arrows::Kit& kit);
/// Whether the player can pay its price, and it could then do what it is for.
bool isUseful(const Card& card, const arrows::Kit& kit, bool isLastShop);

/// By weight and without repeats. At least one is useful.
std::vector<Card> drawCards(const arrows::Kit& kit, Shelf shelf, Draws& draws);

/// Removes and returns one item, by weight.
template <class Item, class Weigh>
Item drawFrom(std::vector<Item>& items, Weigh weigh, Draws& draws) {
    double total = 0;
    for (const Item& item : items) total += weigh(item);
    double left = draws.unit() * total;
    auto drawn = items.begin();
    while (drawn + 1 != items.end() && (left -= weigh(*drawn)) >= 0) ++drawn;
    const Item item = *drawn;
    items.erase(drawn);
    return item;
}

} // namespace tactus::runs
