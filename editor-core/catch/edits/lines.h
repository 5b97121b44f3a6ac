#pragma once

#include "editor-core/catch/map.h"

#include <set>

// Where a map's new lines go. For the edits' own use.
namespace tactus::osu {

/// The anchor for a new last line of a section. A section that is missing gets its name first, so
/// write one section's lines before asking for another's.
Place sectionEnd(PatchBuilder& patch, const Map& map, Section section);

/// Writes lines into one of the map's indexes, whose section is made if need be.
std::vector<LineId> writeTimed(PatchBuilder& patch, const Map& map, const TimeIndex& index, Section section,
                               const std::vector<TimedText>& lines);

/// Keeps the line's spelling and comment, if there is one.
Edit writeKey(const Map& map, Key key, std::string_view value);

/// A new point, or with `id` a changed one.
TimedText pointText(const Map& map, const TimingPoint& point, LineId id = LineId::None);
Edit writePoints(const Map& map, const std::vector<TimedText>& points,
                 const std::vector<LineId>& removed = {});

/// A break with a line is changed, and one without is added.
Edit writeBreaks(const Map& map, const std::vector<Break>& breaks, const std::vector<LineId>& removed = {});
Edit writeBookmarks(const Map& map, std::vector<double> times);

/// Makes one edit of several, each of which needs to see what the one before did.
class Rehearsal {
public:
    explicit Rehearsal(const Map& original) : m_original(original), m_map(original) {}

    const Map& map() const { return m_map; }
    void apply(Edit edit);
    Edit finish();

private:
    const Map& m_original;
    Map m_map;
    std::vector<LineId> m_touched;
    std::optional<Selection> m_selection;
};

} // namespace tactus::osu
