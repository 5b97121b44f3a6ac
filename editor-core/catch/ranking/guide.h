#pragma once

#include "editor-core/catch/ranking/moves.h"

namespace tactus::osu {

/// Where a tier allows an object at some time, given what comes before it.
class TierGuide {
public:
    /// Whole px, ends included.
    struct Span {
        Interval xs;
        /// Absent where it is allowed.
        std::optional<Severity> breach;
    };

    /// `reach` must be without mods, and the map must outlive it.
    TierGuide(const Map& map, Tier tier, const Reach& reach);

    /// The worst that would be wrong with a fruit there.
    std::optional<Problem> problemAt(double x) const;
    /// From wall to wall.
    std::vector<Span> spans() const;

private:
    const Map& m_map;
    Reach m_reach;
    MoveJudge m_judge;
    Falling m_from;
    bool m_crossesShower = false;
    std::optional<Problem> m_tooSoon;
};

} // namespace tactus::osu
