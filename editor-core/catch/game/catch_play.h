#pragma once

#include "editor-core/catch/game/catcher.h"
#include "editor-core/catch/game/rehearsal.h"
#include "editor-core/runtime/play.h"

#include <future>
#include <thread>

namespace tactus::osu {

/// What is due in a play. An object that its start or end was snapped to is, whatever the rounding.
TimeSpan dueSpanOf(const Conditions& conditions);

std::string_view gradeFor(double accuracy);

class CatchPlay final : public Play {
public:
    CatchPlay(const Map& map, const Conditions& conditions, const Mods& mods);

    const Map& chart() const override { return m_map; }
    double rate() const override { return m_mods.rate; }
    Summary summary() const override;
    std::vector<Controls> controlsIn(TimeSpan span) const override;

    const Mods& mods() const { return m_mods; }
    const Catcher& catcher() const { return m_catcher; }
    /// `now`, or the moment of failing.
    Seconds shownTime() const { return outcome() == Outcome::Failed ? songTime(*m_lastJudged) : now(); }

private:
    void step(Seconds to) override;
    void setButton(Button button, bool isPressed) override;
    void judge(const Drop& drop);
    void count(FallingType type, bool isCaught);
    /// Between the last drop and the next.
    double healthAt(double time, double nextDrop) const;
    std::int64_t score() const;

    const Map m_map;
    Mods m_mods;
    Rests m_rests;
    DropQueue m_queue;
    Catcher m_catcher;
    Seconds m_end;
    bool m_holdsLeft = false;
    bool m_holdsRight = false;
    bool m_holdsDash = false;

    Counts m_caught;
    Counts m_judged;
    double m_comboPoints = 0;
    std::optional<double> m_lastJudged;
    /// Just after that.
    double m_health = 1;
    int m_livesUsed = 0;

    /// First needed at the first judgement, after the lead-in.
    std::shared_future<Calibration> m_calibration;
    /// Last, so that it has stopped before the map goes.
    std::jthread m_rehearser;
};

} // namespace tactus::osu
