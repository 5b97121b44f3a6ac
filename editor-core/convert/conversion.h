#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/catch/map.h"
#include "editor-core/catch/ranking/tier.h"

// New charts made from others. Each reads the whole source, and may run on a snapshot on any thread.
namespace tactus {

/// Something in the source that the result does not have.
struct Loss {
    /// In the source, from 1.
    std::size_t line = 0;
    /// On the source's own clock, which for a map is not the song's.
    Seconds time;
    std::string_view reason;
};

struct Conversion {
    /// It names the song as its source does.
    std::unique_ptr<Chart> chart;
    /// What it has become, in a sentence.
    std::string summary;
    /// What else the user should know, a sentence each.
    std::vector<std::string> notes;
    /// By time.
    std::vector<Loss> dropped;
};

/// Of any mode.
Conversion levelFromMap(const osu::Map& map);
/// With the pattern blocks as the level's circumstances pick them.
Conversion mapFromLevel(const arrows::Level& level, std::string_view title);

Result<Conversion> easierMapFrom(const osu::Map& map, osu::Tier tier, std::string_view name);
/// `share` is of the rating of the level's arrows, between 0 and 1.
Result<Conversion> easierLevelFrom(const arrows::Level& level, double share);

/// "Dropped: 12 × it is part of a chord…; 1 × …", the commonest reason first. Empty if nothing was.
std::string lossSummary(const std::vector<Loss>& dropped);
/// "source:line: dropped at 01:23.456: reason"
std::string lossText(const Loss& loss, std::string_view source);

} // namespace tactus
