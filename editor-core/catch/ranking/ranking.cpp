#include "editor-core/catch/ranking/ranking.h"

namespace tactus::osu {

void checkRanking(const Map& map, const SetView& set, ProblemList& problems) {
    checkPlacing(map, problems);
    checkSetUp(map, set, problems);
    checkMetadata(map.header(), problems);
    checkHitsounds(map, set, problems);
    checkSetFiles(map, set, problems);
    checkAgreement(map, set, problems);
    checkSpread(set, problems);

    const Digest& own = set.own();
    // Without objects there are no stars to guess from.
    if (!own.tier || (own.isTierGuessed && !own.hasObjects)) return;
    const std::string_view tier = limitsOf(*own.tier).withArticle;
    for (Problem& problem : checkTier(map, *own.tier)) {
        if (const std::size_t at = problem.message.find(tier); own.isTierGuessed && at != std::string::npos)
            problem.message.insert(at + tier.size(), " (by its stars)");
        problems.add(std::move(problem));
    }
}

bool isLeftForLast(std::string_view rule) {
    constexpr auto rules = std::to_array<std::string_view>(
        {"combo-colours", "no-background", "no-hitsounds", "no-metadata", "no-preview", "short-drain",
         "skipped-tier", "spread", "tags", "unmapped-end", "unused-file"});
    return std::ranges::find(rules, rule) != rules.end();
}

} // namespace tactus::osu
