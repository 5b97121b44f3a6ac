#pragma once

#include "editor-core/catch/patterns/pattern.h"
#include "editor-core/timing/units.h"
#include "widgets/patterns/pattern_shelves.h"

namespace tactus::osu {

class MapShelves final : public PatternShelves {
public:
    explicit MapShelves(Editor& editor);

    /// A generator's is made for the map's tempo at `at`.
    Pattern patternAt(const LibraryPattern& kept, Beat at) const;

    Result<LibraryPattern> fromSelection() const override;
    LibraryPattern fixedInHand() const override;
    Gallery::Card cardOf(const LibraryPattern& kept) const override;
    QSize cardSize() const override { return {112, 64}; }
    std::vector<Field> fieldsOf(const LibraryPattern& kept) const override;
    Result<> setField(LibraryPattern& kept, std::string_view key, std::string_view value) const override;

private:
    std::span<const LibraryPattern> provided(Shelf shelf) const override;
};

} // namespace tactus::osu
