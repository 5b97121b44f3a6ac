#include "editor-core/arrows/upgrades/upgrade.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/text.h"

namespace tactus::arrows {
namespace {

constexpr auto triggerNames = std::to_array<std::string_view>(
    {"none", "taken", "level-start", "second", "caught", "bar-full", "ability", "air-jump", "about-to-hurt",
     "about-to-die", "hurt", "level-end"});
constexpr std::array<std::string_view, 6> whenNames{"always", "crit",       "marked",
                                                    "combo",  "below-half", "unhurt"};
constexpr std::array<std::string_view, 4> markNames{"none", "gold", "heart", "bomb"};
constexpr std::array<std::string_view, 4> favourNames{"none", "healing", "money", "reroll"};
constexpr std::array<std::string_view, Stats{}.size()> statNames{
    "max-health", "ability-cost", "savings", "shield", "no-healing", "speed", "prices", "income", "score"};

constexpr auto boonAmounts = std::to_array<std::pair<std::string_view, int Boon::*>>({
    {"heal", &Boon::heal},
    {"grow", &Boon::grow},
    {"charge", &Boon::charge},
    {"currency", &Boon::currency},
    {"rerolls", &Boon::rerolls},
    {"guards", &Boon::guards},
    {"destroy", &Boon::destroy},
    {"revive", &Boon::revive},
});

constexpr int mostOfAmount = 9999;

Stats readStats(const TableEntry& entry) {
    Stats stats{};
    for (const TableEntry& stat : entry.entries()) {
        const std::size_t index = indexOfName(statNames, stat.key);
        if (index == stats.size()) stat.refuse("is no stat");
        stats[index] = stat.number({-mostStartHealth, mostStartHealth});
    }
    return stats;
}

void readUpgradeKey(Upgrade& row, const TableEntry& entry) {
    const std::string& key = entry.key;
    // clang-format off
    if (key == "label") row.label = entry.text();
    else if (key == "text") row.text = entry.text(200);
    else if (key == "from-game") row.isFromGame = entry.flag();
    else if (key == "lasts") row.lifetime = entry.choice<Lifetime>(lifetimeNames);
    else if (key == "copies") row.mostCopies = entry.whole(1, 9);
    else if (key == "on") row.trigger = entry.choice<Trigger>(triggerNames);
    else if (key == "when") row.when = entry.choice<When>(whenNames);
    else if (key == "every") row.every = entry.whole(1, mostOfAmount);
    else if (key == "uses") row.uses = entry.whole(1, mostOfAmount);
    else if (key == "cost") row.cost = entry.whole(0, mostOfAmount);
    else if (key == "gives") row.gives = readBoon(entry);
    else if (key == "converts") row.converts = readBoon(entry);
    else if (key == "stats") row.stats = readStats(entry);
    else if (key == "mark") row.mark = entry.choice<Mark>(markNames);
    else if (key == "share") row.markShare = entry.number({0, 1});
    else if (key == "discounts") row.discounts = entry.choice<Category>(categoryNames);
    else if (key == "category") row.category = entry.choice<Category>(categoryNames);
    else if (key == "price") row.price = entry.whole(0, mostOfAmount);
    else if (key == "weight") row.weight = entry.number({0.01, 100});
    else if (key == "favour") row.favour = entry.choice<Favour>(favourNames);
    else if (key == "related") row.likesCompany = entry.flag();
    else if (key == "situational") row.isSituational = entry.flag();
    else entry.refuse("is no key of an upgrade");
    // clang-format on
}

struct UpgradeTable {
    std::vector<Upgrade> upgrades;
    std::vector<Modifier> modifiers;
};

const UpgradeTable& upgradeTable() {
    static const UpgradeTable table = [] {
        UpgradeTable read;
        const toml::table file = toml::parse(builtInTable("upgrades.toml"));
        for (const TableEntry& heading : entriesOf(file)) {
            Modifier row{{.id = heading.key}};
            bool isModifier = false;
            for (const TableEntry& entry : heading.entries()) {
                if (entry.key == "modifier") {
                    row.kind = entry.choice<Modifier::Kind>(modifierKindNames);
                    isModifier = true;
                } else {
                    readUpgradeKey(row, entry);
                }
            }
            isModifier ? read.modifiers.push_back(row) : read.upgrades.push_back(row);
        }
        return read;
    }();
    return table;
}

template <class Row>
const Row* rowWithId(std::span<const Row> rows, std::string_view id) {
    const auto found = std::ranges::find(rows, id, &Upgrade::id);
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

Boon readBoon(const TableEntry& entry) {
    Boon boon;
    for (const TableEntry& part : entry.entries()) {
        const auto* const amount =
            std::ranges::find(boonAmounts, part.key, [](const auto& each) { return each.first; });
        if (amount != boonAmounts.end())
            boon.*amount->second = part.whole(1, mostOfAmount);
        else if (part.key == "shield")
            boon.shield = part.number({0, 60});
        else
            part.refuse("is nothing that can be given");
    }
    return boon;
}

std::span<const Upgrade> upgrades() {
    return upgradeTable().upgrades;
}

std::span<const Modifier> modifiers() {
    return upgradeTable().modifiers;
}

const Upgrade* findUpgrade(std::string_view id) {
    return rowWithId(upgrades(), id);
}

const Modifier* findModifier(std::string_view id) {
    return rowWithId(modifiers(), id);
}

Result<> checkLoadout(const Loadout& loadout) {
    for (const auto& [name, value, least, most] : {std::tuple("health", loadout.health, 1, mostOfAmount),
                                                   {"full health", loadout.maxHealth, 1, mostOfAmount},
                                                   {"charge", loadout.charge, 0, mostOfAmount},
                                                   {"currency", loadout.currency, 0, mostCurrency},
                                                   {"rerolls", loadout.rerolls, 0, mostCurrency}}) {
        if (value < least || value > most) return failure("The {} must be from {} to {}", name, least, most);
    }
    for (const auto& [id, copies] : loadout.upgrades) {
        const Upgrade* upgrade = findUpgrade(id);
        if (upgrade == nullptr) return failure("{} is no upgrade", excerpt(id));
        if (upgrade->lifetime == Lifetime::Instant)
            return failure("{} acts at once, so it cannot be held", upgrade->label);
        if (copies < 0 || copies > upgrade->mostCopies)
            return failure("{} can be held up to {}", upgrade->label, counted(upgrade->mostCopies, "time"));
    }
    for (const std::string& id : loadout.modifiers) {
        if (findModifier(id) == nullptr) return failure("{} is no modifier", excerpt(id));
    }
    if (!loadout.boss.empty() && findBoss(loadout.boss) == nullptr)
        return failure("{} is no boss mechanic", excerpt(loadout.boss));
    return {};
}

} // namespace tactus::arrows
