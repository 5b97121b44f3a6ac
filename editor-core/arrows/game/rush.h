#pragma once

#include "editor-core/arrows/game/arena.h"
#include "editor-core/arrows/game/dues.h"
#include "editor-core/arrows/game/paddle.h"
#include "editor-core/arrows/game/rules.h"
#include "editor-core/arrows/game/scene.h"
#include "editor-core/arrows/upgrades/kit.h"

#include <deque>

namespace tactus::arrows {

/// A play of Violet Rush. It reads the level only as far as it has come.
class Rush final : public Play {
public:
    Rush(std::shared_ptr<const Level> level, Conditions conditions);

    const Level& chart() const override { return *m_level; }
    Summary summary() const override;
    std::vector<Controls> controlsIn(TimeSpan span) const override;

    double rate() const override { return 1 + m_kit.stat(Stat::Speed); }

    /// Crits fill the ability bar, and missed magic arrows drain it.
    int charge() const { return m_kit.charge(); }
    /// Health, the bar, shields, currency, and the upgrades with what they have just done. Without a
    /// loadout in the conditions there is only health to show.
    const Kit& kit() const { return m_kit; }
    /// Those won in courses and not spent there, which a run turns into currency.
    int gems() const { return std::max(0, m_courses.total().gems); }
    const courses::Driver& courseDriver() const { return m_courses; }
    /// In scene.cpp.
    Scene scene() const;

private:
    /// An arrow on its way to the goal or, having passed it, to the player.
    struct Flight {
        Due due;
        bool hasPassedGoal = false;
    };

    void step(Seconds to) override;
    void setButton(Button button, bool isPressed) override;

    bool isInPlay(const Due& due) const;
    /// A durable arrow's return counts only if its first catch came before the start.
    bool opensFlight(const Due& due) const;
    void launch(Flight flight, Seconds time);
    void readNextEvent();
    Seconds endTime() const;

    void advanceArena();
    void landFlight();
    void reachGoal(const Due& due, Seconds time);
    void score(const Due& due, Effect effect);
    void miss(const Due& due, Effect effect);
    void hurt(Seconds time);
    void endCombo();
    void show(const Effect& effect);

    // In rush_courses.cpp.
    void advanceCourse();
    void addCourseFigures(Summary& summary) const;

    // In rush_upgrades.cpp.
    Mark markOf(const Due& due) const;
    void pressWithKit(Button button);
    void passSecond();
    /// After each event that the kit has answered.
    void settleKit(Seconds time);
    void destroyArrows(int count, Seconds time);

    std::shared_ptr<const Level> m_level;
    /// With the boss mechanic, if there is one.
    std::shared_ptr<const Level> m_staged;
    TimeIndex::Iterator m_unread;
    /// By the time at which each is next judged.
    std::multimap<Seconds, Flight> m_flights;
    Seconds m_lastResolved;

    std::array<bool, buttonNames.size()> m_held{};
    Paddle m_paddle;
    Arena m_arena;
    courses::Driver m_courses{*m_level, conditions().start};
    Seconds m_immuneUntil{-endOfPlay.value};
    Kit m_kit;
    std::optional<Seconds> m_nextSecond;
    std::deque<Effect> m_effects;
};

/// For a play that does not outlive the level or see it edited, and so needs no snapshot.
inline std::shared_ptr<const Level> borrowed(const Level& level) {
    return {std::shared_ptr<void>(), &level};
}

} // namespace tactus::arrows
