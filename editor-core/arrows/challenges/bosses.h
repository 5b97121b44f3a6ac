#pragma once

#include "editor-core/arrows/challenges/bout.h"

// Boss mechanics: extras in a level's challenges, from resources/bosses.toml.
namespace tactus::arrows {

/// A mechanic's `name` goes into `Loadout::boss`. Its `label` and `about` are for people.
std::span<const Challenge> bosses();
/// In any letter case; null if there is none.
const Challenge* findBoss(std::string_view name);

bool addsTo(const Challenge& boss, const Challenge& row);
/// Whether the level has a challenge that the mechanic adds to.
bool showsIn(const Challenge& boss, const Level& level);

/// The level with the mechanic in its table, so that layouts and routes allow for it. It is the same
/// level if the name is empty, or if it has that mechanic already.
std::shared_ptr<const Level> withBoss(std::shared_ptr<const Level> level, const std::string& boss);

/// For `ChallengeTable`: adds the mechanic that `withBoss` put among the files, and returns its name.
std::string addBossAmong(const Companions& files, std::vector<Challenge>& rows);

/// Counted up from the middle.
std::vector<int> closedLanes(const Bout& bout, Seconds time);

} // namespace tactus::arrows
