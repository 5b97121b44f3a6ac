#include "editor-core/runs/economy.h"

#include "editor-core/arrows/table_entry.h"

namespace tactus::runs {
namespace {

using arrows::TableEntry;

Route readRoute(const TableEntry& heading) {
    Route route{.id = heading.key};
    for (const TableEntry& entry : heading.entries()) {
        // clang-format off
        if (entry.key == "label") route.label = entry.text();
        else if (entry.key == "text") route.text = entry.text(200);
        else if (entry.key == "weight") route.weight = entry.number({0.01, 100});
        else if (entry.key == "cards") route.cards = entry.whole(1, 5);
        else if (entry.key == "free") route.isFree = entry.flag();
        else if (entry.key == "gives") route.gives = arrows::readBoon(entry);
        else if (entry.key == "converts") route.converts = arrows::readBoon(entry);
        else entry.refuse("is no key of a route");
        // clang-format on
    }
    return route;
}

void readEconomyKey(Economy& read, const TableEntry& entry) {
    const auto amount = [](const TableEntry& of) { return of.whole(0, arrows::mostCurrency); };
    // clang-format off
    if (entry.key == "base") read.basePay = amount(entry);
    else if (entry.key == "no-damage") read.noDamagePay = amount(entry);
    else if (entry.key == "no-damage-rerolls") read.noDamageRerolls = amount(entry);
    else if (entry.key == "no-misses") read.noMissesPay = amount(entry);
    else if (entry.key == "gem") read.gemPay = amount(entry);
    else if (entry.key == "leave") read.forLeaving = arrows::readBoon(entry);
    else if (entry.key == "routes") read.routesOffered = entry.whole(1, 5);
    else if (entry.key != "combo") entry.refuse("is no key of this table");
    else for (const TableEntry& tier : entry.items()) read.comboPay[tier.list(amount).at(0)] = tier.list(amount).at(1);
    // clang-format on
}

} // namespace

const Economy& economy() {
    static const Economy builtIn = [] {
        Economy read;
        const toml::table file = toml::parse(arrows::builtInTable("runs.toml"));
        for (const TableEntry& heading : arrows::entriesOf(file)) {
            for (const TableEntry& entry : heading.entries())
                heading.key == "route" ? read.routes.push_back(readRoute(entry))
                                       : readEconomyKey(read, entry);
        }
        return read;
    }();
    return builtIn;
}

} // namespace tactus::runs
