#pragma once

#include "editor-core/arrows/level.h"

// The arrows that a level sends, those of its pattern blocks included.
namespace tactus::arrows {

/// One catch that an arrow asks for.
struct Due {
    Seconds time;
    /// The arrow's own, or its block's.
    LineId line = LineId::None;
    Event arrow;
    /// A durable arrow's return.
    bool isSecond = false;

    bool isInverse() const { return arrow.type == ArrowType::Inverse; }
};

/// Adds the catches of one event. An event that the game cannot play has none, nor has an arrow under a
/// course.
void addDues(const Level& level, LineId line, std::vector<Due>& dues);

/// How long before its written time an event may have a catch: a pattern can reach out of its block.
Seconds earliestCatch(const Level& level);

/// The catches of the events written before `time` that may still be due then, in any order.
std::vector<Due> duesCarriedTo(const Level& level, Seconds time);

/// In time order, ends included.
std::vector<Due> duesIn(const Level& level, TimeSpan span);

} // namespace tactus::arrows
