#pragma once

#include "editor-core/catch/map.h"

// What the player of an osu! map has to hit, in any mode.
namespace tactus::osu {

struct Note {
    /// In falling order of importance.
    enum class Part { Start, Turn, Tick };

    /// In map time. Only a hold or a drum roll ends later than it starts.
    double time = 0;
    double endTime = 0;
    float x = 0;
    float y = 0;
    /// A sum of `Addition`s.
    int additions = 0;
    Part part = Part::Start;
    LineId line = LineId::None;
};

/// In time order. Spinners, showers and swells are not among them, nor are tiny droplets.
std::vector<Note> notesOf(const Map& map);
/// The spinners, showers and swells.
std::vector<LineId> spinnersOf(const Map& map);

} // namespace tactus::osu
