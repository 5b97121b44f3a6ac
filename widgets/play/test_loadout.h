#pragma once

#include "editor-core/runtime/loadout.h"

#include <QString>

// What levels are playtested with while `PlayOption::Loadout` is on. It is kept in the user's settings.
namespace tactus {

/// Always one that can be played, whatever the settings hold.
Loadout testLoadout();
void setTestLoadout(const Loadout& loadout);

/// "3 of 10 health, Bubble ×2, the boss mechanic Swords"
QString loadoutText(const Loadout& loadout);

} // namespace tactus
