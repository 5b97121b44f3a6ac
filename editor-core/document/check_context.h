#pragma once

#include "editor-core/document/chart.h"

namespace tactus {

/// What checks need to know from outside the file.
struct CheckContext {
    std::optional<Seconds> songLength;
};

/// The edit that mends a problem.
struct Fix {
    std::string label;
    std::function<Result<Edit>(const Chart&)> make;
};

} // namespace tactus
