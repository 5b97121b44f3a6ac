#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/sounds.h"

// Hitsounds along time, whatever objects the hits belong to. Spans are in map time.
namespace tactus::osu {

Edit paintAddition(const Map& map, std::vector<Hit> hits, Addition addition, bool isOn);

/// A hit's additions with their sample set, to give to another.
struct Additions {
    int bits = 0;
    int set = 0;
};

std::vector<Additions> additionsOf(const std::vector<Hit>& hits);
/// One to each hit in turn, over and over. There must be some.
Edit pasteAdditions(const Map& map, std::vector<Hit> hits, const std::vector<Additions>& additions);

/// Gives each later hit the additions of the hit at the same place in the span's first bar, or none.
Result<Edit> repeatFirstBar(const Map& map, Interval span);

/// A green point for each hit whose volume changes. The hits after the span sound as they did.
Result<Edit> rampVolume(const Map& map, Interval span, int firstPercent, int lastPercent);

} // namespace tactus::osu
