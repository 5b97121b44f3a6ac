#pragma once

#include "editor-core/timing/units.h"

// The game's numbers. Distances are its world units.
namespace tactus::arrows::rules {

constexpr double spawnDistance = 10;
constexpr double goalDistance = 1;
constexpr double playerRadius = 0.25;
/// For an arrow that is not caught, whatever its speed.
constexpr Seconds goalToCentre{0.2};
constexpr Seconds goalToPlayer = goalToCentre * (1 - playerRadius / goalDistance);
/// Before a magic arrow appears.
constexpr Seconds magicWarning{1};

/// The paddle closes 1 - e^(-rate * t) of a turn.
constexpr double turnRate = 30;
constexpr Seconds critWindow{0.1};

constexpr Seconds immunity{0.5};
constexpr int catchScore = 100;
constexpr int critScore = 200;
/// For each arrow of a combo that has ended.
constexpr int comboScore = 100;
constexpr int magicDrain = 3;
/// After the last arrow or challenge.
constexpr Seconds outro{2};

/// The game's ability is not known, and these are our own. It destroys the nearest arrows.
constexpr int abilityCost = 10;
constexpr int leastAbilityCost = 3;
constexpr int abilityArrows = 6;
/// Nothing destroys an arrow that is due later.
constexpr Seconds destroyReach{2};
constexpr int mostGuards = 2;
/// What counts as one step of currency held.
constexpr int currencyStep = 500;

/// How often hazards are tested for contact, counted from the start of the song.
constexpr double ticksPerSecond = 120;
constexpr double jumpSpeed = 7;
constexpr Seconds longestHold{0.4};
constexpr double pull = 25;
constexpr double laneSpacing = 1.25;
constexpr Seconds laneSlide{0.15};
constexpr Seconds reload{0.1};
/// The shots' figures are not known, and are our own.
constexpr double shotSpeed = 16;
constexpr double shotRadius = 0.15;
constexpr Seconds shotLife{0.75};

} // namespace tactus::arrows::rules
