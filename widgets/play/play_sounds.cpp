#include "widgets/play/play_sounds.h"

#include "widgets/arrows/courses/course_sounds.h"
#include "widgets/editor/cues.h"
#include "widgets/editor/transport.h"

#include <set>

namespace tactus {

using audio::BuiltInSample;

PlaySounds::PlaySounds(Transport& transport, const Play& play, bool needsMetronome)
    : m_transport(transport), m_play(play), m_needsMetronome(needsMetronome),
      m_soundedCount(play.judgements().size()), m_combo(play.tally().combo),
      m_cuedAfter(play.conditions().start - instant) {
    cue();
}

void PlaySounds::cue() {
    m_cuedAt = std::max(m_play.now(), m_play.conditions().start - Seconds{3});
    const Seconds until = m_cuedAt + cuesAhead;
    std::vector<audio::Cue> cues;
    if (m_expectsCatches && m_play.outcome() == Play::Outcome::Running) {
        const std::array spans{TimeSpan{std::max(m_cuedAfter, m_cuedAt),
                                        std::min(until, m_play.conditions().end.value_or(until))}};
        if (spans[0].start <= spans[0].end)
            cues = cuesFor(m_play.chart(), m_transport.samples(), spans, false);
    }
    if (m_needsMetronome || m_transport.metronomeIsOn()) {
        addMetronome(m_play.chart().tempo(), {m_cuedAt, until}, cues);
        std::ranges::sort(cues, {}, &audio::Cue::frame);
    }
    m_transport.player().setCues(std::move(cues));
}

void PlaySounds::follow() {
    // However many come in one frame, each kind sounds once.
    std::set<BuiltInSample> effects =
        arrows::courses::soundsSince(m_play, std::exchange(m_soundedUntil, m_play.now()));
    bool needsCues = m_play.now() > m_cuedAt + cuesRenewedAfter;
    for (const Judgement& judgement : m_play.judgements().subspan(m_soundedCount)) {
        using Kind = Judgement::Kind;
        if (judgement.kind == Kind::Crit) effects.insert(BuiltInSample::Crit);
        if (judgement.kind == Kind::Damage) effects.insert(BuiltInSample::Hurt);
        if (judgement.kind == Kind::Miss && (m_combo > 0 || m_play.tally().healthPoints > 0))
            effects.insert(BuiltInSample::Miss);
        const bool isCatch = judgement.kind == Kind::Catch || judgement.kind == Kind::Crit;
        if ((!isCatch && judgement.kind != Kind::Miss) || isCatch == m_expectsCatches) continue;
        m_expectsCatches = isCatch;
        needsCues = true;
        if (!isCatch) continue;
        constexpr Seconds slack{0.002};
        m_cuedAfter = judgement.time + slack;
        // What was caught while the window stalled would all sound at once.
        if (m_play.now() - judgement.time > Seconds{0.25}) continue;
        const std::array spans{TimeSpan{judgement.time - slack, m_cuedAfter}};
        for (const audio::Cue& late : cuesFor(m_play.chart(), m_transport.samples(), spans, false))
            m_transport.player().trigger(late.sample, late.gain);
    }
    m_soundedCount = m_play.judgements().size();
    m_combo = m_play.tally().combo;
    for (const BuiltInSample effect : effects) m_transport.player().trigger(audio::builtInSample(effect));
    if (needsCues) cue();
}

} // namespace tactus
