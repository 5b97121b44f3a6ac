#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/format/drawing.h"
#include "editor-core/library/library_pattern.h"

#include <functional>

namespace tactus::osu {

constexpr std::size_t mostPatternObjects = 1024;
constexpr std::size_t mostPatternPoints = 8192;
constexpr double mostPatternBeats = 1024;

/// An object in beats and px, which means the same in any map.
struct PatternObject {
    ObjectKind kind = ObjectKind::Fruit;
    /// From the pattern's first object.
    double beat = 0;
    /// Of a shower, or of all of a stream's spans.
    double length = 0;
    /// Of a fruit.
    double x = 0;
    /// The bits of its type for a new combo and the colours that it skips.
    int comboBits = 0;
    // As in a map's line.
    int hitSound = 0;
    std::string sample;

    // Of a stream.
    Drawing drawing;
    int spans = 1;
    std::string edgeSounds;
    std::string edgeSets;
};

struct Pattern {
    /// The tempo that its distances are meant for.
    double bpm = 180;
    /// Until a pattern that follows it starts.
    double beats = 1;
    /// By beat, and at least one.
    std::vector<PatternObject> objects;
};

/// Where its last object ends.
double lastBeatOf(const Pattern& pattern);
/// Of its first fruit or stream, and of all of them; the field's middle for showers alone.
double firstXOf(const Pattern& pattern);
Interval xExtentOf(const Pattern& pattern);
void changeXs(Pattern& pattern, const std::function<double(double)>& changed);

// In pattern_file.cpp.
/// Its content is a `Pattern`.
extern const PatternFormat patternFormat;
/// Tactus's own, the easiest first.
std::span<const LibraryPattern> starterPatterns();

} // namespace tactus::osu
