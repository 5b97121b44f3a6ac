#include "widgets/arrows/pattern_shelves.h"

#include "editor-core/arrows/level_line.h"
#include "editor-core/arrows/patterns/pattern_edits.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/pattern_painting.h"
#include "widgets/editor/editor.h"

namespace tactus::arrows {
namespace {

std::vector<LibraryPattern> libraryPatternsOf(std::span<const Pattern> patterns) {
    std::vector<LibraryPattern> kept;
    std::ranges::transform(patterns, std::back_inserter(kept), libraryPatternOf);
    return kept;
}

std::span<const LibraryPattern> shelvedStarters() {
    static const std::vector<LibraryPattern> starters = libraryPatternsOf(starterPatterns());
    return starters;
}

} // namespace

LevelShelves::LevelShelves(Editor& editor)
    : PatternShelves(editor, assetFormat, {}, shelvedStarters().front()) {}

std::span<const LibraryPattern> LevelShelves::provided(Shelf shelf) const {
    if (shelf == Shelf::Starter) return shelvedStarters();
    const Level& level = levelOf(editor());
    if (std::exchange(m_projectFiles, level.circumstances().companions) != level.circumstances().companions)
        m_project = libraryPatternsOf(level.patterns().patterns());
    return m_project;
}

Result<LibraryPattern> LevelShelves::fromSelection() const {
    return patternFrom(levelOf(editor()), editor().selection()).map(libraryPatternOf);
}

Gallery::Card LevelShelves::cardOf(const LibraryPattern& kept) const {
    const Pattern& pattern = *kept.as<Pattern>();
    return {.name = qString(labelOf(pattern)),
            .caption = qString(fmt::format("{} · {}", nameOf(pattern.shape.type), pattern.shape.length)),
            .paint = [kept](Canvas& canvas) { paintThumbnail(canvas, *kept.as<Pattern>()); }};
}

QString LevelShelves::headingOf(Shelf shelf) const {
    if (shelf != Shelf::Project) return PatternShelves::headingOf(shelf);
    return levelOf(editor()).patterns().isProject() ? QObject::tr("The Unity project's")
                                                    : QObject::tr("Beside the level");
}

std::vector<Field> LevelShelves::fieldsOf(const LibraryPattern& kept) const {
    const Shape shape = kept.as<Pattern>()->shape;
    return {{"pattern type", "Type", Field::Type::Choice, std::string(nameOf(shape.type)),
             std::vector<std::string>(patternTypeNames.begin(), patternTypeNames.end())},
            {"pattern length", "Beats", Field::Type::Number, std::to_string(shape.length)}};
}

Result<> LevelShelves::setField(LibraryPattern& kept, std::string_view key, std::string_view value) const {
    Pattern pattern = patternIn(kept);
    if (key == "pattern type") {
        pattern.shape.type =
            PatternType(std::ranges::find(patternTypeNames, value) - patternTypeNames.begin());
    } else {
        // The game does not cut a pattern to its length, so that must hold the last arrow.
        const double shortest = pattern.arrows.empty() ? 1 : std::ceil(pattern.arrows.back().beat);
        const Result<double> length =
            typedNumber("The length", value, std::max(shortest, 1.0), longestPattern);
        if (!length) return failure("{}", length.error());
        pattern.shape.length = int(*length);
    }
    kept.hold(std::move(pattern));
    return {};
}

Result<std::string> LevelShelves::writeExport(const LibraryPattern& kept,
                                              const std::filesystem::path& file) const {
    return exportPattern(patternIn(kept), file, levelOf(editor()).patterns());
}

std::vector<const Pattern*> patternsFitting(const Editor& editor, Shape shape) {
    std::vector<const Pattern*> all;
    for (const PatternShelves::Shelf shelf : PatternShelves::allShelves) {
        for (const LibraryPattern& kept : shelvesOf(editor).on(shelf)) all.push_back(kept.as<Pattern>());
    }
    return byFit(std::move(all), shape);
}

void bakeSelection(Editor& editor, const Pattern* pattern) {
    const Level& level = levelOf(editor);
    std::map<Shape, const Pattern*> bestFits;
    const auto choose = [&](const Event& block) -> const Pattern* {
        if (block.length < 1) return nullptr;
        if (pattern != nullptr) return pattern;
        if (const Pattern* shown = pickOf(level, block).pattern()) return shown;
        const Pattern*& best = bestFits[shapeOf(block)];
        if (best == nullptr) best = patternsFitting(editor, shapeOf(block)).front();
        return best;
    };
    editor.perform("Bake into arrows", [&](Transaction& transaction) {
        if (const Result<> baked = bake(transaction, choose); !baked)
            emit editor.said(qString(baked.error()));
    });
}

} // namespace tactus::arrows
