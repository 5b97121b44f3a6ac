#pragma once

#include "editor-core/arrows/challenges/route.h"
#include "editor-core/runtime/play.h"

// The perfect player.
namespace tactus::arrows {

/// For what is due in `span`, in time order. A bout that it touches is there whole, unless the play
/// starts inside it.
std::vector<Move> perfectMoves(const Level& level, TimeSpan span, bool startsPlay);

/// The buttons that make the moves. A side's are held until the next, as a diagonal needs.
std::vector<Input> inputsFor(std::span<const Move> moves);

} // namespace tactus::arrows
