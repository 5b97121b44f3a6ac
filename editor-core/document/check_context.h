#pragma once

#include "editor-core/document/chart.h"

namespace tactus {

namespace arrows {
class PresetShelf;
}

/// What checks need to know from outside the file.
struct CheckContext {
    std::optional<Seconds> songLength;
    /// Without them, a level is held to no taste.
    std::shared_ptr<const arrows::PresetShelf> presets;
};

/// The edit that mends a problem.
struct Fix {
    std::string label;
    std::function<Result<Edit>(const Chart&)> make;
};

} // namespace tactus
