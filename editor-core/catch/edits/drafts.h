#pragma once

#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/format/drawing.h"
#include "editor-core/catch/map.h"

// Objects on their way into a map. For the edits' own use.
namespace tactus::osu {

/// An object as an edit wants it. Its times go into its cells when it is written.
struct Draft {
    /// `None` for a new object.
    LineId id = LineId::None;
    ObjectKind kind = ObjectKind::Fruit;
    double time = 0;
    /// Of a shower.
    double endTime = 0;
    Cells cells;
    // Of a stream.
    double speed = 1;
    std::optional<Drawing> drawing;

    int type() const { return gameInteger(cells[cell::type]).value_or(0); }
    int spans() const { return std::max(gameInteger(cells[cell::spans]).value_or(1), 1); }
    /// With the sounds of the edges that stay. The tail's goes to the new tail.
    void setSpans(int spans);
    /// Moves its x, and its path's and drawing's with it.
    void mapX(const std::function<double(double)>& moved, int version);
};

Draft draftOf(const Map& map, LineId object);
/// A stream still needs its path solved.
Draft newDraft(ObjectKind kind, double time, double x, const Style& style);

/// The comment that keeps how the stream was drawn; `None` if there is none, or it is stale.
LineId drawingLineOf(const Map& map, LineId stream);

/// The objects that the new ones among `drafts` would replace: those that start at the same moment.
std::vector<LineId> replacedBy(const Map& map, const std::vector<Draft>& drafts);

/// Writes the objects with their drawings and the velocity points that they need, and takes away
/// what only the removed ones needed. If any is new, the drafts become the selection.
Edit writeObjects(const Map& map, std::vector<Draft> drafts, const std::vector<LineId>& removed = {});
/// The same, but leaves the timing points alone.
Edit writeObjectsAlone(const Map& map, std::vector<Draft> drafts);

/// Applies `change` to a draft of each object, and writes them.
Edit changeObjects(const Map& map, const Selection& objects, const std::function<void(Draft&)>& change);

} // namespace tactus::osu
