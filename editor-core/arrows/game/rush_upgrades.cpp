#include "editor-core/arrows/flight.h"
#include "editor-core/arrows/game/rush.h"

// Where a play meets its kit.
namespace tactus::arrows {

Mark Rush::markOf(const Due& due) const {
    return m_kit.markOf(due.arrow, m_level->circumstances().seed);
}

void Rush::pressWithKit(Button button) {
    if (!conditions().loadout || m_outcome != Outcome::Running) return;
    if (button == Button::Ability)
        m_kit.useAbility(now());
    else if (button == Button::Jump && m_arena.body().canJumpAgain(now()) && m_kit.buyAirJump(now()))
        m_arena.body().jumpAgain(m_paddle.facing(), now());
    settleKit(now());
}

void Rush::passSecond() {
    const Seconds time = *std::exchange(m_nextSecond, std::nullopt);
    m_kit.passSecond(time);
    settleKit(time);
}

void Rush::settleKit(Seconds time) {
    m_tally.healthPoints = m_kit.maxHealth();
    m_tally.health = m_kit.health() / double(m_kit.maxHealth());
    m_immuneUntil = std::max(m_immuneUntil, m_kit.shieldedUntil());
    if (!m_kit.wantsSeconds())
        m_nextSecond.reset();
    else if (!m_nextSecond)
        m_nextSecond = Seconds{std::floor(std::max(time, conditions().start).value) + 1};
    if (const int count = m_kit.takeDestroyed(); count > 0 && m_outcome == Outcome::Running)
        destroyArrows(count, time);
}

void Rush::destroyArrows(int count, Seconds time) {
    const Seconds reach = time + rules::destroyReach;
    while (m_unread != m_level->events().end() &&
           m_level->timeOf(m_unread->time) <= reach + earliestCatch(*m_level) + instant)
        readNextEvent();
    for (auto next = m_flights.begin(); count > 0 && next != m_flights.end() && next->first <= reach;) {
        const auto& [due, hasPassedGoal] = next->second;
        const std::optional<double> distance = distanceAt(due.arrow, m_level->beatLength(), time);
        if (hasPassedGoal || !distance) {
            ++next;
            continue;
        }
        // It scores, but adds nothing to the combo and sets off no upgrade, so there are no chains.
        m_judgements.push_back({time, Judgement::Kind::Catch, due.line});
        ++m_tally.caught;
        m_tally.score += rules::catchScore;
        show({Effect::Kind::Burst, time, heading(due.arrow.direction) * *distance, due.arrow.direction});
        m_lastResolved = std::max(m_lastResolved, next->first);
        next = m_flights.erase(next);
        --count;
    }
}

} // namespace tactus::arrows
