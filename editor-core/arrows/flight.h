#pragma once

#include "editor-core/arrows/event.h"
#include "editor-core/arrows/game/rules.h"

// How an arrow moves for as long as it is caught. Distances count outward from the centre.
namespace tactus::arrows {

constexpr double flightDistance = rules::spawnDistance - rules::goalDistance;

/// From its appearing to its written beat. One too early for its speed appears at the song's start.
TimeSpan flightOf(const Event& arrow, Seconds beatLength);

/// Absent before it appears and after its last catch.
std::optional<double> distanceAt(const Event& arrow, Seconds beatLength, Seconds time);

/// What it is drawn as on its way in.
ArrowType lookOf(const Event& arrow, double distance);

} // namespace tactus::arrows
