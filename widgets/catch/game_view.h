#pragma once

#include "editor-core/catch/game/catcher.h"
#include "widgets/look/canvas.h"

namespace tactus::osu {

/// All that the game's view shows follows from these, so a preview can show any moment of it.
struct GameMoment {
    const Map& map;
    Mods mods;
    const Catcher& catcher;
    Seconds time;
    /// What falls outside is left out.
    TimeSpan due = wholeMap;
};

/// How long before a moment a drop can still show in it, on the plate.
constexpr Seconds plateMemory{8};

/// Fills the canvas. `background` may be null.
void paintGameView(Canvas& canvas, const GameMoment& moment, const QImage& background,
                   const Selection& selection = {});

/// A map's picture, dark enough to play over. It may be called on any thread.
QImage dimmedForGame(const QImage& picture);

} // namespace tactus::osu
