#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/edits/retime.h"
#include "editor-core/document/workspace.h"

// The timing panel's edits. `Map::timing` lists the points; a set of them is a `Selection` of their
// lines. Red points belong to the whole set, so what takes a `Transaction` makes the same change to the
// red points at the same times in every open difficulty.
namespace tactus::osu {

/// It continues what is in force, and the streams after it keep their speed. Without a `bpm` it has
/// the tempo that is there; one that is there already gets the new tempo, and nothing moves.
Edit addRedPoint(const Map& map, Seconds time, std::optional<double> bpm = {});
void addRedPoint(Transaction& transaction, Seconds time, std::optional<double> bpm = {});
/// It changes nothing until it is edited. `TimingTable::greenAt` finds it.
Result<Edit> addGreenPoint(const Map& map, Seconds time);

/// The first red point stays.
Result<Edit> removePoints(const Map& map, const Selection& points);
Result<> removePoints(Transaction& transaction, const Selection& points);

/// Its keys are time, bpm, meter, speed, sampleSet, sampleIndex, volume and kiai. A new time moves the
/// first point there, and the others as far.
std::vector<Field> pointFields(const Map& map, const Selection& points);
Result<Edit> setPointField(const Map& map, const Selection& points, std::string_view key,
                           std::string_view value, Following following = Following::KeepBeats);
Result<> setPointField(Transaction& transaction, const Selection& points, std::string_view key,
                       std::string_view value, Following following = Following::KeepBeats);

/// Turns kiai on or off over a span, with the green points that it takes.
Edit setKiai(const Map& map, TimeSpan span, bool isOn);
/// Applies `change` to what is in force in each span of map time, its end excluded.
Edit paintPoints(const Map& map, std::vector<Interval> spans,
                 const std::function<void(TimingPoint&)>& change);

} // namespace tactus::osu
