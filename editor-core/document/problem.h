#pragma once

#include "editor-core/document/line.h"
#include "editor-core/timing/units.h"

#include <memory>
#include <optional>
#include <string>

namespace tactus {

struct Fix;

/// An error means that the game will misplay the file, or that a stated rule is broken.
enum class Severity { Error, Warning };

struct Problem {
    /// `None` for the file as a whole.
    LineId line = LineId::None;
    std::optional<Seconds> time;
    Severity severity = Severity::Error;
    /// A fixed name for scripts, such as "short-line".
    std::string_view rule;
    std::string message;
    /// Null where no change is safe. It is asked of the chart as it is by then.
    std::shared_ptr<const Fix> fix;
};

} // namespace tactus
