#pragma once

#include "editor-core/arrows/patterns/pattern.h"
#include "editor-core/document/circumstances.h"

namespace tactus::arrows {

/// Tactus's own patterns, by shape and name.
std::span<const Pattern> starterPatterns();

/// What a level's blocks draw from.
class PatternLibrary {
public:
    /// Takes those of the files that are patterns.
    explicit PatternLibrary(const Companions& files);

    /// Whether the patterns are a Unity project's, and so all that the game has.
    bool isProject() const { return m_isProject; }
    /// Those of the files, by shape and name.
    std::span<const Pattern> patterns() const { return m_patterns; }
    /// Why files were left out.
    const std::vector<std::string>& troubles() const { return m_troubles; }

    /// Outside a project, starters stand in for each of the game's shapes that no file has.
    std::span<const Pattern> candidatesFor(Shape shape) const;
    bool hasStandInsFor(Shape shape) const;

    /// No candidate has an arrow further than this before its block's start, or after its end.
    double overhang() const { return m_overhang; }

private:
    std::vector<Pattern> m_patterns;
    std::vector<std::string> m_troubles;
    bool m_isProject = false;
    double m_overhang = 0;
};

} // namespace tactus::arrows
