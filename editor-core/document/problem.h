#pragma once

#include "editor-core/document/line.h"
#include "editor-core/timing/units.h"

#include <optional>
#include <string>

namespace tactus {

/// An error means that the game will misplay the file.
enum class Severity { Error, Warning };

struct Problem {
    /// `None` for the file as a whole.
    LineId line = LineId::None;
    std::optional<Seconds> time;
    Severity severity = Severity::Error;
    /// A fixed name for scripts, such as "short-line".
    std::string_view rule;
    std::string message;
};

/// What checks need to know from outside the file.
struct CheckContext {
    std::optional<Seconds> songLength;
};

} // namespace tactus
