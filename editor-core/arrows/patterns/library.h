#pragma once

#include "editor-core/document/circumstances.h"

namespace tactus::arrows {

/// The pattern files of the Unity project around a level.
Companions findPatternFiles(const std::filesystem::path& level);

class PatternLibrary {
public:
    /// Takes those of the files that are patterns.
    explicit PatternLibrary(const Companions& /*files*/) {}
};

} // namespace tactus::arrows
