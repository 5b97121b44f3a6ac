#pragma once

#include "widgets/play/bindings.h"
#include "widgets/play/play_session.h"

namespace tactus {

struct HudOptions {
    /// Such as "Replay of Ann", "No fail".
    QStringList tags;
    /// What the play screen's own keys do.
    QString keys;
    /// The controls are named as the gamepad's.
    bool usesGamepad = false;
};

/// Health, score, combo, progress, the count and the controls, over any game.
void paintHud(Canvas& canvas, const PlaySession& session, const Bindings& bindings,
              const HudOptions& options);

} // namespace tactus
