#include "editor-core/arrows/game/rush.h"

// What a play makes of its courses.
namespace tactus::arrows {

void Rush::advanceCourse() {
    const Seconds time = m_courses.nextTime();
    const auto [line, gained, penalty, isCleared] = m_courses.advance();
    m_lastResolved = std::max(m_lastResolved, m_courses.end());
    m_tally.score += gained.score;
    if (gained.healing > 0) {
        m_kit.give({.heal = gained.healing});
        settleKit(time);
    }
    if (isCleared) m_judgements.push_back({time, Judgement::Kind::Extra, line});
    if (gained.damage + penalty == 0) return;
    m_judgements.push_back({time, Judgement::Kind::Damage, line});
    for (int i = 0; i < gained.damage + penalty && m_outcome == Outcome::Running; ++i) {
        // A missed goal costs its whole price at once, unless a shield is up.
        if (penalty > 0) m_immuneUntil = m_kit.shieldedUntil();
        hurt(time);
    }
}

void Rush::addCourseFigures(Summary& summary) const {
    if (m_courses.begun() == 0) return;
    if (m_tally.caught + m_tally.missed == 0)
        std::erase_if(summary.figures, [](const auto& figure) { return figure.first != "Damage"; });
    summary.figures.emplace_back("Courses cleared",
                                 fmt::format("{} of {}", m_courses.cleared(), m_courses.begun()));
    summary.figures.emplace_back("Gems", fmt::to_string(gems()));
}

} // namespace tactus::arrows
