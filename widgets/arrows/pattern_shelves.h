#pragma once

#include "editor-core/arrows/patterns/own_patterns.h"
#include "widgets/patterns/pattern_shelves.h"

namespace tactus::arrows {

class LevelShelves final : public PatternShelves {
public:
    explicit LevelShelves(Editor& editor);

    Result<LibraryPattern> fromSelection() const override;
    Gallery::Card cardOf(const LibraryPattern& kept) const override;
    QSize cardSize() const override { return {148, 44}; }
    QString headingOf(Shelf shelf) const override;
    std::vector<Field> fieldsOf(const LibraryPattern& kept) const override;
    Result<> setField(LibraryPattern& kept, std::string_view key, std::string_view value) const override;

private:
    std::span<const LibraryPattern> provided(Shelf shelf) const override;
    Result<std::string> writeExport(const LibraryPattern& kept,
                                    const std::filesystem::path& file) const override;

    /// The level's patterns, and the files that they were read from.
    mutable std::vector<LibraryPattern> m_project;
    mutable std::shared_ptr<const Companions> m_projectFiles;
};

/// All shelves' patterns, those that suit such a block best first.
std::vector<const Pattern*> patternsFitting(const Editor& editor, Shape shape);

/// Bakes the selected blocks in one step: as `pattern`, or else each as what it shows, and one that
/// stays empty as the best fit of the library.
void bakeSelection(Editor& editor, const Pattern* pattern = nullptr);

} // namespace tactus::arrows
