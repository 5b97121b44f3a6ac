#pragma once

#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/map.h"

// Combos and hitsounds of objects that are already placed.
namespace tactus::osu {

/// One edge of each selected stream, from 0 for the head; absent for all of them.
using Edge = std::optional<int>;

/// The edge that a stream's fruit is, by its `Falling::index`; absent for anything else.
Edge edgeOf(const Map& map, LineId stream, std::size_t index);

// Each is absent where the objects differ, and each toggle turns it on unless all have it.
std::optional<bool> hasNewCombo(const Map& map, const Selection& objects);
Edit setNewCombo(const Map& map, const Selection& objects, bool isOn);
Edit toggleNewCombo(const Map& map, const Selection& objects);
/// How many colours a new combo passes over, from 0 to 7.
Edit setColourSkip(const Map& map, const Selection& objects, int skip);

std::optional<bool> hasAddition(const Map& map, const Selection& objects, Addition addition, Edge edge = {});
Edit setAddition(const Map& map, const Selection& objects, Addition addition, bool isOn, Edge edge = {});
Edit toggleAddition(const Map& map, const Selection& objects, Addition addition, Edge edge = {});

Edit setNormalSet(const Map& map, const Selection& objects, SampleSet set, Edge edge = {});
Edit setAdditionSet(const Map& map, const Selection& objects, SampleSet set, Edge edge = {});

// A stream's line cannot hold these two for the old client, so a stream gets green points around it
// or its edge. For the others 0 leaves the choice to the timing point.
Edit setVolume(const Map& map, const Selection& objects, int percent, Edge edge = {});
Edit setSampleIndex(const Map& map, const Selection& objects, int index, Edge edge = {});

struct Hit;
/// Gives each hit its sound. A line in which nothing sounds otherwise stays as it is.
Edit setHitsounds(const Map& map, const std::vector<Hit>& hits);

} // namespace tactus::osu
