#pragma once

#include "editor-core/arrows/event.h"
#include "editor-core/document/result.h"

#include <vector>

namespace tactus::arrows {

constexpr std::string_view patternExtension = ".asset";
constexpr std::size_t mostPatternArrows = 1024;
constexpr std::size_t mostPatternBytes = std::size_t{1} << 20;

/// What a block asks for. The game fills it only with a pattern of exactly this shape.
struct Shape {
    PatternType type = PatternType::Easy;
    int length = 0;

    auto operator<=>(const Shape&) const = default;
};

constexpr Shape shapeOf(const Event& block) {
    return {block.patternType, block.length};
}

/// "easy, 4 beats"
std::string textOf(Shape shape);

struct PatternArrow {
    /// From the block's start. The game does not clip it to the block.
    double beat = 0;
    Direction direction = Direction::Up;

    bool operator==(const PatternArrow&) const = default;
};

struct Pattern {
    /// Its file's name without the extension, as in Unity.
    std::string name;
    Shape shape;
    /// By beat.
    std::vector<PatternArrow> arrows;
    /// Unity's id for the game's pattern script; empty if it is not known.
    std::string scriptGuid;

    bool operator==(const Pattern&) const = default;
};

/// Its name where room is short: "Easy 2Beat 01" for the game's "ArrowPattern_Easy_2Beat_01".
std::string labelOf(const Pattern& pattern);

/// In any letter case.
bool isAssetName(std::string_view fileName);

/// Tells a pattern, even a damaged one, from Unity's other assets without parsing it.
bool looksLikePattern(std::string_view bytes);

/// Reads a Unity `.asset` file. A failure starts with the file's name and the line.
Result<Pattern> readPattern(std::string_view fileName, std::string_view bytes);

/// The `.asset` file, laid out as Unity writes it.
std::string assetText(const Pattern& pattern);

} // namespace tactus::arrows
