#pragma once

#include <map>
#include <string>
#include <vector>

namespace tactus {

/// What the player brings to a Violet Rush level. The names are those of resources/upgrades.toml.
struct Loadout {
    int health = 10;
    /// Before upgrades and modifiers add to it.
    int maxHealth = 10;
    /// In the ability bar.
    int charge = 0;
    int currency = 0;
    int rerolls = 0;
    /// How many copies of each.
    std::map<std::string, int> upgrades;
    std::vector<std::string> modifiers;
    /// The boss mechanic; empty for none.
    std::string boss;

    bool operator==(const Loadout&) const = default;
};

} // namespace tactus
