#include "editor-core/arrows/courses/well/rules.h"

#include "editor-core/arrows/courses/mover.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tactus::arrows::courses::well {
namespace {

constexpr std::array<std::string_view, 5> speciesNames{"drifter", "crawler", "bat", "urchin", "lurker"};

double numberOf(const std::string& key) {
    return wellNumbers()[key];
}

Ramp rampOf(const std::string& name) {
    return {numberOf("hardening." + name + "[0]"), numberOf("hardening." + name + "[1]")};
}

ComboReward rewardOf(const std::string& name) {
    return {int(numberOf("combos." + name + ".kills")), int(numberOf("combos." + name + ".gives"))};
}

/// `read` is given each entry's key.
template <typename Entry>
std::vector<Entry> listOf(const std::string& key, Entry (*read)(const std::string&)) {
    std::vector<Entry> list(wellNumbers().count(key));
    for (std::size_t i = 0; i < list.size(); ++i) list[i] = read(fmt::format("{}[{}]", key, i));
    return list;
}

Weapon weaponAt(const std::string& key) {
    return {.name = wellNumbers().text(key + ".name"),
            .cost = int(numberOf(key + ".cost")),
            .count = int(numberOf(key + ".count")),
            .spread = numberOf(key + ".spread"),
            .range = numberOf(key + ".range"),
            .damage = int(numberOf(key + ".damage")),
            .recoil = numberOf(key + ".recoil"),
            .ticks = ticksIn(1 / numberOf(key + ".rate")),
            .speed = numberOf(key + ".speed"),
            .pierces = numberOf(key + ".pierces") != 0};
}

Traits traitsAt(const std::string& key) {
    return {.isPale = numberOf(key + ".pale") != 0,
            .health = int(numberOf(key + ".health")),
            .speed = numberOf(key + ".speed"),
            .notice = numberOf(key + ".notice"),
            .from = int(numberOf(key + ".from")),
            .mayCarry = numberOf(key + ".carries") != 0};
}

Mark markAt(const std::string& key) {
    Mark mark{.sign = wellNumbers().text(key + ".sign").at(0), .chance = numberOf(key + ".chance")};
    const auto name = std::ranges::find(speciesNames, wellNumbers().text(key + ".puts"));
    if (name != speciesNames.end()) mark.species = Species(name - speciesNames.begin());
    return mark;
}

Section sectionAt(const std::string& key) {
    return listOf<std::string>(key, [](const std::string& row) { return wellNumbers().text(row); });
}

} // namespace

const Numbers& wellNumbers() {
    static const Numbers numbers("well");
    return numbers;
}

Table::Table()
    : weapons(listOf("arms.weapons", weaponAt)), marks(listOf("shaft.marks", markAt)),
      sections(listOf("shaft.sections", sectionAt)), gravity(rampOf("gravity")),
      fastestFall(rampOf("fastest_fall")), enemySpeed(rampOf("enemy_speed")),
      enemyHealth(rampOf("enemy_health")), comboGems(rewardOf("gems")), comboEnergy(rewardOf("energy")),
      comboHealth(rewardOf("health")), runSpeed(numberOf("run_speed")), bounce(numberOf("bounce")),
      fullDepth(numberOf("hardening.full_depth")), mostEnergy(int(numberOf("most_energy"))),
      freezeTicks(ticksIn(numberOf("freeze"))), killScore(int(numberOf("kill_score"))),
      heartPrice(int(numberOf("caves.heart_price"))), batteryPrice(int(numberOf("caves.battery_price"))),
      batteryEnergy(int(numberOf("caves.battery_energy"))),
      shieldStrength(int(numberOf("enemies.shield.strength"))), bladeRadius(numberOf("enemies.blade.radius")),
      bladeBeats(numberOf("enemies.blade.beats")), spikeBeats(numberOf("enemies.spikes.beats")),
      spikeSpeed(numberOf("enemies.spikes.speed")), spikeRange(numberOf("enemies.spikes.range")),
      lungeBelow(numberOf("enemies.lunge.below")), lungeSpeed(numberOf("enemies.lunge.speed")),
      warningTicks(ticksIn(numberOf("enemies.lunge.warning"))),
      lungeTicks(ticksIn(numberOf("enemies.lunge.lasts"))) {
    for (const std::string_view name : speciesNames)
        traits.push_back(traitsAt("enemies." + std::string(name)));
}

const Table& wellTable() {
    static const Table table;
    return table;
}

} // namespace tactus::arrows::courses::well
