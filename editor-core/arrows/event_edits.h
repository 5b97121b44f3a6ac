#pragma once

#include "editor-core/arrows/level.h"

// The edits that only levels have. Those that every chart has are members of `Level`.
namespace tactus::arrows {

constexpr double usualSpeed = 6;
constexpr double leastTypedSpeed = 0.1;
constexpr double mostTypedSpeed = 100;

/// Lanes run clockwise from up.
int laneOf(Direction direction, int laneCount);
Direction directionOfLane(int lane, int laneCount);

/// Rewrites each selected event as `change` leaves it.
Edit changeEvents(const Level& level, const Selection& events, const std::function<void(Event&)>& change);

/// Adds `event` at `at`, or restyles the arrow that is already there on that side. Selects it.
Edit place(const Level& level, Event event, Beat at);

/// Clockwise by so many lanes.
Edit rotate(const Level& level, const Selection& events, int lanes);
/// Swaps up and down.
Edit flip(const Level& level, const Selection& events);

Selection eventsWhere(const Level& level, const std::function<bool(const Event&)>& matches);
/// All arrows that come from the same side as a selected one.
Selection sameDirection(const Level& level, const Selection& events);
/// All events of the same arrow type, challenge or pattern type as a selected one.
Selection sameType(const Level& level, const Selection& events);

} // namespace tactus::arrows
