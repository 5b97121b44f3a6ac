#pragma once

#include "editor-core/arrows/upgrades/upgrade.h"

// The numbers between levels, from resources/runs.toml.
namespace tactus::runs {

/// Where the player may go after a level.
struct Route {
    std::string id;
    std::string label;
    std::string text;
    double weight = 1;
    /// How many it shows; with none, it gives at once.
    int cards = 0;
    /// One card is taken for nothing, and there are no rerolls.
    bool isFree = false;
    arrows::Boon gives;
    arrows::Boon converts;
};

struct Economy {
    int basePay = 0;
    int noDamagePay = 0;
    int noDamageRerolls = 0;
    int noMissesPay = 0;
    int gemPay = 0;
    /// By the least best combo.
    std::map<int, int> comboPay;
    /// For leaving the shop without buying.
    arrows::Boon forLeaving;
    int routesOffered = 0;
    /// The first is the shop.
    std::vector<Route> routes;
};

const Economy& economy();

} // namespace tactus::runs
