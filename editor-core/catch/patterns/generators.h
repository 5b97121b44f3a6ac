#pragma once

#include "editor-core/catch/map.h"
#include "editor-core/catch/patterns/motifs.h"
#include "editor-core/catch/patterns/stamping.h"

namespace tactus::osu {

/// A generator's options.
struct Recipe {
    Motif motif;
    int count = 8;
    /// Ticks in a beat.
    int divisor = 2;
    /// It moves the selected objects into the motif, and so has their rhythm.
    bool shapesSelection = false;
    bool isStream = false;
};

/// Their content is a `Recipe`.
std::vector<LibraryPattern> generators();

/// For this map's circle size, and its tempo at `at`.
Pattern generate(const Map& map, const Recipe& recipe, Beat at);

/// Moves the fruit and the streams' edges across into the motif. Times, sounds and combos stay.
/// The motif lies about their middle; of `stamping` only its mirroring and reversing count.
Result<Edit> shapeObjects(const Map& map, const Selection& objects, const Recipe& recipe,
                          const Stamping& stamping);

/// The options that mean something for this recipe.
std::vector<Field> optionsOf(const Recipe& recipe);
Result<Recipe> withOption(Recipe recipe, std::string_view key, std::string_view value);

} // namespace tactus::osu
