#pragma once

#include "editor-core/catch/ranking/problem_list.h"
#include "editor-core/catch/ranking/set_view.h"

// The ranking criteria: a broken rule is an error, and a broken guideline a warning.
namespace tactus::osu {

void checkRanking(const Map& map, const SetView& set, ProblemList& problems);

/// Whether the rule only asks for what every set lacks until it is finished.
bool isLeftForLast(std::string_view rule);

// Its parts.
void checkPlacing(const Map& map, ProblemList& problems);
void checkSetUp(const Map& map, const SetView& set, ProblemList& problems);
void checkMetadata(const Header& header, ProblemList& problems);
void checkHitsounds(const Map& map, const SetView& set, ProblemList& problems);
void checkSetFiles(const Map& map, const SetView& set, ProblemList& problems);
void checkAgreement(const Map& map, const SetView& set, ProblemList& problems);
void checkSpread(const SetView& set, ProblemList& problems);

} // namespace tactus::osu
