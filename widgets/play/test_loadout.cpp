#include "widgets/play/test_loadout.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "widgets/runs/emblems.h"

#include <QSettings>

namespace tactus {

Loadout testLoadout() {
    QSettings settings;
    settings.beginGroup("loadout");
    const auto number = [&](const QString& key, int usual, int least, int most) {
        return std::clamp(settings.value(key, usual).toInt(), least, most);
    };
    Loadout loadout;
    loadout.maxHealth = number("full-health", loadout.maxHealth, 1, arrows::mostStartHealth);
    loadout.health = number("health", loadout.health, 1, loadout.maxHealth);
    loadout.currency = number("currency", 0, 0, arrows::mostCurrency);
    for (const arrows::Upgrade& upgrade : arrows::upgrades()) {
        const int copies = number("upgrades/" + qString(upgrade.id), 0, 0, upgrade.mostCopies);
        if (copies > 0 && upgrade.lifetime != arrows::Lifetime::Instant)
            loadout.upgrades[upgrade.id] = copies;
    }
    if (const auto* boss = arrows::findBoss(settings.value("boss").toString().toStdString()))
        loadout.boss = boss->name;
    return loadout;
}

void setTestLoadout(const Loadout& loadout) {
    QSettings settings;
    settings.beginGroup("loadout");
    settings.remove("");
    settings.setValue("full-health", loadout.maxHealth);
    settings.setValue("health", loadout.health);
    settings.setValue("currency", loadout.currency);
    settings.setValue("boss", qString(loadout.boss));
    for (const auto& [id, copies] : loadout.upgrades) settings.setValue("upgrades/" + qString(id), copies);
}

QString loadoutText(const Loadout& loadout) {
    constexpr std::size_t mostNamed = 4;
    QStringList parts{QObject::tr("%1 of %2 health").arg(loadout.health).arg(loadout.maxHealth)};
    if (loadout.currency > 0) parts << QObject::tr("%1 to spend").arg(figureText(loadout.currency));
    if (loadout.upgrades.size() > mostNamed) {
        parts << QObject::tr("%1 upgrades").arg(loadout.upgrades.size());
    } else {
        for (const auto& [id, copies] : loadout.upgrades) parts << heldText(*arrows::findUpgrade(id), copies);
    }
    if (const auto* boss = arrows::findBoss(loadout.boss))
        parts << QObject::tr("the boss mechanic %1").arg(qString(boss->label));
    return parts.join(", ");
}

} // namespace tactus
