#include "editor-core/arrows/patterns/library.h"

#include "editor-core/arrows/patterns/project.h"
#include "editor-core/library/library_pattern.h"

#include <sstream>

namespace tactus::arrows {
namespace {

/// The game has patterns of these shapes alone. The other starters are for stamping and baking.
constexpr std::array<Shape, 6> shapesOfTheGame{{{PatternType::Easy, 2},
                                                {PatternType::Easy, 4},
                                                {PatternType::Easy, 8},
                                                {PatternType::Normal, 8},
                                                {PatternType::Hard, 2},
                                                {PatternType::Hard, 4}}};

std::span<const Pattern> ofShape(std::span<const Pattern> patterns, Shape shape) {
    return std::ranges::equal_range(patterns, shape, {}, &Pattern::shape);
}

} // namespace

std::span<const Pattern> starterPatterns() {
    static const PatternLibrary starters(starterFiles(patternExtension));
    return starters.patterns();
}

PatternLibrary::PatternLibrary(const Companions& files) {
    for (const Member& file : files) {
        if (file.name == projectNoteName) {
            m_isProject = true;
            std::istringstream notes(file.bytes);
            for (std::string note; std::getline(notes, note);) m_troubles.push_back(note);
        }
        if (!isAssetName(file.name)) continue;
        if (Result<Pattern> pattern = readPattern(file.name, file.bytes))
            m_patterns.push_back(std::move(*pattern));
        else
            m_troubles.push_back("A pattern is left out: " + pattern.error());
    }
    std::ranges::sort(m_patterns, {},
                      [](const Pattern& pattern) { return std::tie(pattern.shape, pattern.name); });
    for (const Pattern& pattern : m_patterns) {
        for (const PatternArrow& arrow : pattern.arrows)
            m_overhang = std::max({m_overhang, -arrow.beat, arrow.beat - pattern.shape.length});
    }
}

std::span<const Pattern> PatternLibrary::candidatesFor(Shape shape) const {
    return ofShape(hasStandInsFor(shape) ? starterPatterns() : patterns(), shape);
}

bool PatternLibrary::hasStandInsFor(Shape shape) const {
    return !m_isProject && ofShape(m_patterns, shape).empty() &&
           std::ranges::count(shapesOfTheGame, shape) > 0;
}

} // namespace tactus::arrows
