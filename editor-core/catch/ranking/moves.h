#pragma once

#include "editor-core/catch/falling.h"
#include "editor-core/catch/ranking/tier.h"

// A tier's rules on dashes and hyperdashes. Each looks only back from a movement, so the same code
// judges a finished map and an object that is yet to be placed.
namespace tactus::osu {

/// The catcher's way from one fruit or droplet to the next.
struct Leg {
    Move move;
    /// In whole ms.
    double gap = 0;
    double fromX = 0;
    double toX = 0;
    /// Both ends belong to one stream.
    bool isInStream = false;
    /// It starts on a droplet or a repeat.
    bool startsMidStream = false;

    double distance() const { return std::abs(toX - fromX); }
    bool isHyper() const { return move.movement == Movement::Hyperdash; }
    bool isEdgeDash() const { return move.movement == Movement::EdgeDash; }
    bool isDash() const { return move.movement == Movement::Dash || isEdgeDash(); }
    bool isFast() const { return isDash() || isHyper(); }
};

/// By `from`'s own movement. Across a shower only a hyperdash counts, as the catcher may be anywhere.
Leg legBetween(const Map& map, const Falling& from, const Falling& to, bool crossesShower);

/// Follows the catcher from leg to leg.
class MoveJudge {
public:
    MoveJudge(Tier tier, const Playfield& playfield)
        : m_tier(tier), m_limits(&limitsOf(tier)), m_halfCatcher(playfield.catcherWidth / 2) {}

    /// What would be wrong with that leg next. The problems have no line and no time.
    std::vector<Problem> judge(const Leg& leg) const;
    void advance(const Leg& leg);

private:
    class Verdict;

    /// How many of each kind have come in a row.
    struct Rows {
        int basicDashes = 0;
        int higherDashes = 0;
        int edgeDashes = 0;
        int basicHyperdashes = 0;
        int basicHyperdashesInStream = 0;
    };

    bool isHigherDash(const Leg& leg) const { return leg.isDash() && leg.gap < m_limits->basicDash; }
    bool isHigherHyper(const Leg& leg) const { return leg.isHyper() && leg.gap < m_limits->basicHyperdash; }
    Rows rowsWith(const Leg& leg) const;

    Tier m_tier;
    const TierLimits* m_limits;
    double m_halfCatcher;
    Leg m_last;
    Rows m_rows;
};

} // namespace tactus::osu
