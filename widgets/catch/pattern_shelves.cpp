#include "widgets/catch/pattern_shelves.h"

#include "editor-core/catch/patterns/generators.h"
#include "editor-core/document/text.h"
#include "widgets/catch/map_view.h"
#include "widgets/catch/pattern_painting.h"
#include "widgets/editor/editor.h"

namespace tactus::osu {

MapShelves::MapShelves(Editor& editor) : PatternShelves(editor, patternFormat, generators(), {}) {}

std::span<const LibraryPattern> MapShelves::provided(Shelf shelf) const {
    return shelf == Shelf::Starter ? starterPatterns() : std::span<const LibraryPattern>();
}

Pattern MapShelves::patternAt(const LibraryPattern& kept, Beat at) const {
    const auto* recipe = kept.as<Recipe>();
    return recipe != nullptr ? generate(mapOf(editor()), *recipe, at) : *kept.as<Pattern>();
}

Result<LibraryPattern> MapShelves::fromSelection() const {
    return patternFrom(mapOf(editor()), editor().selection()).map([](Pattern pattern) {
        LibraryPattern kept;
        kept.hold(std::move(pattern));
        return kept;
    });
}

LibraryPattern MapShelves::fixedInHand() const {
    LibraryPattern fixed = inHand().pattern;
    fixed.hold(patternAt(fixed, editor().snappedPlayhead()));
    return fixed;
}

Gallery::Card MapShelves::cardOf(const LibraryPattern& kept) const {
    const auto* pattern = kept.as<Pattern>();
    return {.name = qString(kept.name),
            .caption = qString(pattern == nullptr    ? ""
                               : pattern->beats == 1 ? "1 beat"
                                                     : numberText(pattern->beats, 2) + " beats"),
            .paint = [this, kept](Canvas& canvas) {
                paintThumbnail(canvas, patternAt(kept, editor().snappedPlayhead()),
                               mapOf(editor()).playfield());
            }};
}

std::vector<Field> MapShelves::fieldsOf(const LibraryPattern& kept) const {
    if (const auto* recipe = kept.as<Recipe>()) return optionsOf(*recipe);
    return {{.key = "pattern length",
             .label = "Beats until the next",
             .value = numberText(kept.as<Pattern>()->beats),
             .step = 0.5,
             .help = "How far the playhead goes on when it is stamped there"}};
}

Result<> MapShelves::setField(LibraryPattern& kept, std::string_view key, std::string_view value) const {
    if (const auto* recipe = kept.as<Recipe>())
        return withOption(*recipe, key, value).map([&](const Recipe& changed) { kept.hold(changed); });
    Pattern pattern = *kept.as<Pattern>();
    return typedNumber("The length", value, std::max(lastBeatOf(pattern), 0.25), mostPatternBeats)
        .map([&](double beats) {
            pattern.beats = beats;
            kept.hold(std::move(pattern));
        });
}

} // namespace tactus::osu
