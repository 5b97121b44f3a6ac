#pragma once

#include "editor-core/arrows/courses/numbers.h"

#include <cstdint>
#include <optional>
#include <vector>

// The well's table, read once. resources/courses/well.toml explains the numbers.
namespace tactus::arrows::courses::well {

struct Weapon {
    std::string name;
    int cost = 1;
    int count = 1;
    double spread = 0;
    double range = 0;
    int damage = 1;
    double recoil = 0;
    /// From one shot to the next.
    int ticks = 1;
    double speed = 0;
    /// It goes through enemies, shields and blocks.
    bool pierces = false;
};

enum class Species : std::uint8_t { Drifter, Crawler, Bat, Urchin, Lurker };

struct Traits {
    /// It can be stomped.
    bool isPale = false;
    int health = 1;
    double speed = 0;
    double notice = 0;
    int from = 1;
    bool mayCarry = false;
};

struct Mark {
    char sign = 0;
    /// Absent for a block.
    std::optional<Species> species;
    double chance = 0;
};

/// Its rows, from the top.
using Section = std::vector<std::string>;

/// A number that changes with depth.
struct Ramp {
    double top = 0;
    double deep = 0;

    double at(double hardness) const { return top + (deep - top) * hardness; }
};

struct ComboReward {
    int kills = 0;
    int gives = 0;
};

const Numbers& wellNumbers();

struct Table {
    Table();

    const Traits& of(Species species) const { return traits[std::size_t(species)]; }

    std::vector<Weapon> weapons;
    std::vector<Traits> traits;
    std::vector<Mark> marks;
    std::vector<Section> sections;
    Ramp gravity, fastestFall, enemySpeed, enemyHealth;
    ComboReward comboGems, comboEnergy, comboHealth;
    double runSpeed, bounce, fullDepth;
    int mostEnergy, freezeTicks, killScore;
    int heartPrice, batteryPrice, batteryEnergy;
    int shieldStrength;
    double bladeRadius, bladeBeats;
    double spikeBeats, spikeSpeed, spikeRange;
    double lungeBelow, lungeSpeed;
    int warningTicks, lungeTicks;
};

const Table& wellTable();

} // namespace tactus::arrows::courses::well
