#pragma once

#include "editor-core/document/circumstances.h"

namespace tactus::arrows {

/// The designer's own table beside a level, if there is one.
Companions findChallengeTable(const std::filesystem::path& level);

class ChallengeTable {
public:
    /// The built-in table, overridden by the one among the files.
    explicit ChallengeTable(const Companions& /*files*/) {}
};

} // namespace tactus::arrows
