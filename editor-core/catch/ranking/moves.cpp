#include "editor-core/catch/ranking/moves.h"

#include "editor-core/document/text.h"

namespace tactus::osu {

Leg legBetween(const Map& map, const Falling& from, const Falling& to, bool crossesShower) {
    // A stream's parts fall between whole ms, and a rounding must not break a rule.
    const double gap =
        std::max(std::round(to.mapTime - from.mapTime), std::trunc(to.mapTime) - std::trunc(from.mapTime));
    const std::shared_ptr<const Body>& body = map.objects()[from.owner].body;
    return {.move = {crossesShower && !from.isHyper() ? Movement::None : from.movement, from.slack},
            .gap = gap,
            .fromX = from.x,
            .toX = to.x,
            .isInStream = from.owner == to.owner,
            .startsMidStream = body && from.index > 0 && from.index + 1 < body->nested.size()};
}

/// The judging of one leg.
class MoveJudge::Verdict {
public:
    Verdict(const MoveJudge& judge, const Leg& leg)
        : m_judge(judge), m_limits(*judge.m_limits), m_last(judge.m_last), m_leg(leg),
          m_rows(judge.rowsWith(leg)) {}

    std::vector<Problem> reach() {
        checkBorder();
        if (!checkLength()) return std::move(m_problems);
        checkRows();
        switch (m_judge.m_tier) {
        case Tier::Cup: break;
        case Tier::Salad: checkSalad(); break;
        case Tier::Platter: checkPlatter(); break;
        case Tier::Rain: checkRain(); break;
        case Tier::Overdose: checkOverdose(); break;
        }
        return std::move(m_problems);
    }

private:
    /// `what` it is, and what the tier `asks`.
    void report(Severity severity, std::string_view rule, std::string_view what, std::string_view asks) {
        m_problems.push_back({.severity = severity,
                              .rule = rule,
                              .message = fmt::format("{}; in {}, {}", what, m_limits.withArticle, asks)});
    }
    void error(std::string_view rule, std::string_view what, std::string_view asks) {
        report(Severity::Error, rule, what, asks);
    }
    void warn(std::string_view rule, std::string_view what, std::string_view asks) {
        report(Severity::Warning, rule, what, asks);
    }

    static std::string named(const Leg& leg) {
        return fmt::format("{} of {:.0f} ms",
                           leg.isHyper()      ? "a hyperdash"
                           : leg.isEdgeDash() ? "an edge dash"
                           : leg.isDash()     ? "a dash"
                                              : "a walk",
                           leg.gap);
    }
    std::string following() const { return fmt::format("{} follows {}", named(m_leg), named(m_last)); }
    std::string turning() const {
        return fmt::format("the catcher turns back {:.0f} px after {}", m_leg.distance(), named(m_last));
    }
    std::string higherDash() const { return fmt::format("a dash under {} ms", m_limits.basicDash); }
    std::string higherHyper() const {
        return fmt::format("a hyperdash under {} ms", m_limits.basicHyperdash);
    }

    bool turns() const { return (m_leg.toX - m_leg.fromX) * (m_last.toX - m_last.fromX) < 0; }
    bool changesSnap() const { return std::abs(m_leg.gap - m_last.gap) > 4; }
    bool touchesHigherHyper() const { return m_judge.isHigherHyper(m_leg) || m_judge.isHigherHyper(m_last); }

    void checkBorder() {
        constexpr double border = 16;
        const double past = border - std::min(m_leg.toX, fieldWidth - m_leg.toX);
        if (!m_leg.isFast() || past < 0.5) return;
        m_problems.push_back(
            {.severity = Severity::Warning,
             .rule = "border",
             .message = fmt::format("{} ends at x = {:.0f}, {:.0f} px too near the wall; dashes should end "
                                    "from x = 16 to 496",
                                    named(m_leg), m_leg.toX, past)});
    }

    /// False if the tier has no place for it at all.
    bool checkLength() {
        const double shortest = m_leg.isHyper() ? m_limits.shortestHyperdash : m_limits.shortestDash;
        if (!m_leg.isFast() || m_leg.gap >= shortest) return true;
        if (!std::isinf(shortest))
            error(m_leg.isHyper() ? "short-hyperdash" : "short-dash",
                  fmt::format("{} is {:.0f} ms too short", named(m_leg), shortest - m_leg.gap),
                  fmt::format("it must last {} ms or more", shortest));
        else if (m_leg.isHyper())
            error("hyperdash",
                  fmt::format("{} goes {:.0f} px further than a dash", named(m_leg),
                              std::ceil(-m_leg.move.slack)),
                  "there must be no hyperdashes");
        else
            error("dash", fmt::format("{} crosses {:.0f} px", named(m_leg), m_leg.distance()),
                  "there must be no dashes");
        return false;
    }

    void checkRow(std::string_view rule, int count, int most, std::string_view kind) {
        if (count > most)
            error(rule, fmt::format("this makes {} {} in a row", count, kind),
                  fmt::format("there must be {} at most", most));
    }

    void checkRows() {
        checkRow("dash-row", m_rows.basicDashes, m_limits.basicDashesInRow, "basic dashes");
        checkRow("hyperdash-row", m_rows.basicHyperdashes, m_limits.basicHyperdashesInRow,
                 "basic hyperdashes");
    }

    void forbidEdgeDash() {
        if (m_leg.isEdgeDash())
            error("edge-dash",
                  fmt::format("{} is {} px from being a hyperdash", named(m_leg),
                              numberText(m_leg.move.slack, 1)),
                  "there must be no edge dashes");
    }

    void checkMidStream(Severity severity) {
        if (m_leg.isHyper() && m_leg.startsMidStream)
            report(severity, "hyperdash-in-stream", named(m_leg) + " starts on a droplet or a repeat",
                   severity == Severity::Error ? "none must" : "none should");
    }

    void checkSalad() {
        forbidEdgeDash();
        if (m_rows.basicDashes >= 2 && changesSnap())
            warn("mixed-snaps", following(), "dashes in a row should be of one snap");
        if (!m_judge.isHigherDash(m_last)) return;
        if (m_leg.isFast()) error("higher-dash", following(), "a walk must follow " + higherDash());
        if (turns() && m_leg.move.movement != Movement::None && m_leg.distance() > m_judge.m_halfCatcher &&
            !m_leg.isInStream)
            warn("antiflow", turning(), "no turn should follow " + higherDash());
    }

    void checkPlatter() {
        forbidEdgeDash();
        checkMidStream(Severity::Error);
        checkRow("higher-dash", m_rows.higherDashes, 2, "dashes under 125 ms");
        if (m_rows.higherDashes >= 2 && turns())
            error("higher-dash", following() + " with a turn", "two under 125 ms must go the same way");
        if (m_leg.isHyper() && m_last.isHyper() && changesSnap())
            error("mixed-snaps", following(), "hyperdashes in a row must be of one snap");
        if (m_leg.isFast() && m_last.isFast() && touchesHigherHyper())
            error("higher-hyperdash", following(), higherHyper() + " must have walks on both sides");
        if (m_judge.isHigherHyper(m_last) && turns() && m_leg.move.movement > Movement::Stand)
            warn("antiflow", turning(), "no turn should follow " + higherHyper());

        const double trigger = m_leg.distance() + m_leg.move.slack;
        const double most = m_judge.isHigherHyper(m_leg) ? 1.3 : 1.5;
        if (m_leg.isHyper() && m_leg.distance() > most * trigger)
            warn("strong-hyperdash",
                 fmt::format("{} goes {:.2f} times as far as it needs to, {:.0f} px too far", named(m_leg),
                             m_leg.distance() / trigger, std::ceil(m_leg.distance() - most * trigger)),
                 fmt::format("it should go {} times as far at most", most));
    }

    void checkRain() {
        checkMidStream(Severity::Warning);
        checkRow("hyperdash-row", m_rows.basicHyperdashesInStream, 2, "hyperdashes within a stream");
        if (m_rows.basicHyperdashes >= 2 && changesSnap())
            warn("mixed-snaps", following(), "hyperdashes in a row should be of one snap");
        if (m_leg.isHyper() && m_last.isHyper() && touchesHigherHyper())
            error("higher-hyperdash", following(), higherHyper() + " must not be next to another");
        if (m_judge.isHigherHyper(m_leg) && m_leg.isInStream)
            error("higher-hyperdash", named(m_leg) + " lies within a stream", higherHyper() + " must not");
        if (m_judge.isHigherHyper(m_last) && m_leg.isDash() && turns())
            warn("antiflow", turning(), "no dash back should follow " + higherHyper());
        else if (m_judge.isHigherHyper(m_last) && m_judge.isHigherDash(m_leg))
            warn("higher-dash", following(), higherDash() + " should not follow " + higherHyper());
        if (m_judge.isHigherDash(m_last) && m_judge.isHigherHyper(m_leg) && turns())
            warn("higher-dash", following() + " with a turn", "two under 125 ms should go the same way");
        if (m_leg.isFast() && m_last.isFast() && (m_leg.isEdgeDash() || m_last.isEdgeDash()))
            warn("edge-dash", following(), "an edge dash should have walks on both sides");
    }

    void checkOverdose() {
        if (m_rows.edgeDashes > 2)
            warn("edge-dash", fmt::format("edge dashes join {} objects in a row", m_rows.edgeDashes + 1),
                 "they should join 3 at most");
        if (m_leg.isEdgeDash() && m_last.isHyper())
            warn("edge-dash", following(), "no edge dash should follow a hyperdash");
    }

    const MoveJudge& m_judge;
    const TierLimits& m_limits;
    const Leg& m_last;
    const Leg& m_leg;
    Rows m_rows;
    std::vector<Problem> m_problems;
};

std::vector<Problem> MoveJudge::judge(const Leg& leg) const {
    return Verdict(*this, leg).reach();
}

void MoveJudge::advance(const Leg& leg) {
    m_rows = rowsWith(leg);
    m_last = leg;
}

MoveJudge::Rows MoveJudge::rowsWith(const Leg& leg) const {
    const auto grown = [](int count, bool goesOn) { return goesOn ? count + 1 : 0; };
    const bool isBasicHyper = leg.isHyper() && !isHigherHyper(leg);
    return {grown(m_rows.basicDashes, leg.isDash() && !isHigherDash(leg)),
            grown(m_rows.higherDashes, isHigherDash(leg)), grown(m_rows.edgeDashes, leg.isEdgeDash()),
            grown(m_rows.basicHyperdashes, isBasicHyper),
            grown(m_rows.basicHyperdashesInStream, isBasicHyper && leg.isInStream)};
}

} // namespace tactus::osu
