#include "editor-core/arrows/courses/world.h"

#include "editor-core/arrows/courses/numbers.h"

namespace tactus::arrows::courses {

int Spec::deadline() const {
    return ticks() - std::min(ticksIn(game->ending.value), ticks() / 3);
}

void World::step(Keys held) {
    if (isOver()) held = 0;
    m_pressed = Keys(held & ~m_held);
    m_held = held;
    playerBefore = player.centre;
    cameraBefore = camera;
    ++m_tick;
    advance();
    if (m_tick == m_endTick) finish();
}

bool World::hurt() {
    static const int immunity = ticksIn(sharedNumbers()["immunity"]);
    if (isImmune() || isOver()) return false;
    m_immuneUntil = m_tick + immunity;
    ++m_ledger.damage;
    cue(Cue::Kind::Hurt, player.centre);
    return true;
}

void World::heal(int health) {
    m_ledger.healing += health;
    cue(Cue::Kind::Heal, player.centre);
}

void World::collect(int gems, Point place) {
    static const int gemScore = int(sharedNumbers()["gem_score"]);
    m_ledger.gems += gems;
    award(gems * gemScore);
    cue(Cue::Kind::Gem, place);
}

bool World::spend(int gems) {
    if (m_ledger.gems < gems) return false;
    m_ledger.gems -= gems;
    return true;
}

void World::award(int score) {
    m_ledger.score += score;
    ++m_ledger.feats;
}

void World::cue(Cue::Kind kind, Point place) {
    m_cues[m_cueCount++ % m_cues.size()] = {kind, m_tick, place};
}

void World::finish() {
    static const double missedGoal = sharedNumbers()["missed_goal"];
    static const int goalScore = int(sharedNumbers()["goal_score"]);
    if (isOver()) return;
    m_endTick = m_tick;
    const double shortfall = std::min(1.0, 1 - progress());
    m_outcome = shortfall > 0 ? Play::Outcome::Failed : Play::Outcome::Cleared;
    if (shortfall > 0) {
        m_penalty = int(std::ceil(shortfall * missedGoal));
        return;
    }
    award(goalScore * m_spec.difficulty);
    cue(Cue::Kind::Goal, player.centre);
}

void World::glideTo(Point target, double rate) {
    camera = camera + (target - camera) * std::min(1.0, rate * tickLength);
}

} // namespace tactus::arrows::courses
