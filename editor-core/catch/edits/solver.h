#pragma once

#include "editor-core/catch/edits/drafts.h"

// Between a drawn stream and a slider. For the edits' own use.
namespace tactus::osu {

/// All that a stream's span is to a mapper; it holds at any tempo and slider multiplier.
struct SpanShape {
    Drawing drawing;
    /// In beats of the tempo at its start.
    double beats = 0;
};

/// The draft's drawing or, without one, its path as few straight pieces. `map` gives the version
/// and the multiplier that the draft's cells are meant for.
SpanShape shapeOfDraft(const Draft& draft, const Map& map);

/// Gives the draft a head, a path, a length and a speed under which it follows the shape. A slider
/// moves at one speed, so what it does not need across is spent up and down, which catch ignores.
/// Where the game's highest speed is too slow, the stream comes as near as it can.
void solve(Draft& draft, const Map& map, SpanShape shape, std::optional<double> onlySpeed = {});

/// Straight pieces that stay within a third of a px of the drawing.
std::vector<Knot> straightened(const Drawing& drawing);
/// The same course, run backwards.
Drawing turnedRound(Drawing drawing);

/// Of a stream of the map, without mods.
ScatterStamp scatterOf(const Map& map, LineId stream);

} // namespace tactus::osu
