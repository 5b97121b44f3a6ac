#pragma once

#include "editor-core/catch/conversion/movement.h"

#include <span>
#include <vector>

// Where a generator puts fruit, given when they fall.
namespace tactus::osu {

/// Dashes should end this far from the walls, so motifs keep clear of them.
constexpr double wallMargin = 16;
constexpr double widestMotif = fieldWidth - 2 * wallMargin;

enum class MotifKind { Stairs, Wiggle, Zigzag, Wave, Climb, Saw };

struct Motif {
    MotifKind kind = MotifKind::Stairs;
    /// The fruit on one stair, or the moves from one turn to the next.
    int run = 1;
    /// The class of its largest moves: a walk, dash or hyperdash. `None` goes by `width`.
    Movement movement = Movement::Walk;
    double width = 200;
    /// How much larger its last move is than its first: 1 doubles it, -0.5 halves it.
    double growth = 0;
};

struct MotifNote {
    /// In map time.
    double time = 0;
    /// It is a stream's return to where it was two notes before.
    bool isReturn = false;
};

/// An x for each note, about the field's middle and no wider than `widestMotif`. Where the field is
/// too narrow for a class, the moves come as near to it as they can.
std::vector<double> layOut(const Motif& motif, std::span<const MotifNote> notes, const Playfield& playfield,
                           double bpm);

} // namespace tactus::osu
