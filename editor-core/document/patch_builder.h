#pragma once

#include "editor-core/document/document.h"

namespace tactus {

/// Collects changes to a document's lines and makes one patch of them. A line may be named once.
/// Texts come without a line end; any break inside one becomes a space.
class PatchBuilder {
public:
    explicit PatchBuilder(const Document& document)
        : m_document(document), m_nextId(document.firstUnusedId()) {}

    const Document& document() const { return m_document; }

    void remove(LineId id);
    /// Does nothing if the line already reads so.
    void replace(LineId id, std::string_view text);
    /// After whatever stands at or before `anchor`, and after earlier insertions at that anchor.
    LineId insertAfter(Place anchor, std::string_view text);
    void moveAfter(Place anchor, LineId id, std::string_view text);

    Patch build();

private:
    struct Draft {
        LineId id;
        /// The line's place, or its anchor until it has been given one.
        Place place;
        std::size_t offset;
        std::size_t size;
    };

    Draft draft(LineId id, Place place, std::string_view text);
    void placeArrivals();
    void pushAlong(const Line& line, std::vector<Draft>& run);

    const Document& m_document;
    LineId m_nextId;
    std::string m_bytes;
    std::vector<Line> m_removed;
    std::vector<Draft> m_placed;
    std::vector<Draft> m_arrivals;
};

} // namespace tactus
