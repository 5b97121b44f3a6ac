#include "widgets/play/play_session.h"

#include "audio/rate.h"
#include "widgets/editor/transport.h"

namespace tactus {
namespace {

constexpr Seconds countAfterPause{1.5};

} // namespace

PlaySession::PlaySession(Transport& transport, std::unique_ptr<Play> play, Setup setup)
    : m_transport(transport), m_play(std::move(play)), m_setup(std::move(setup)),
      m_rate(audio::playableRate(m_play->rate() * m_setup.rate)),
      m_behindSong(isWatched() ? Seconds{} : transport.inputOffset() * m_rate) {
    m_transport.lendPlayer(m_rate);
    if (m_setup.song) m_transport.player().setSong(*m_setup.song);
    const Seconds leadInStart = m_play->conditions().start - m_setup.leadIn * m_rate;
    runFrom(std::max(leadInStart, m_setup.showFrom.value_or(leadInStart)));
}

PlaySession::~PlaySession() {
    if (m_setup.song) m_transport.player().setSong(m_transport.song());
    m_transport.reclaimPlayer();
}

Seconds PlaySession::clock() const {
    return Seconds{m_transport.player().position()} - m_behindSong;
}

void PlaySession::give(const Input& input) {
    m_play->handle(input);
    m_held[std::size_t(input.button)] = input.isPressed;
    m_inputs.push_back(input);
}

void PlaySession::playUpTo(Seconds time) {
    if (m_setup.script) {
        for (const Input& input : std::span(*m_setup.script).subspan(m_inputs.size())) {
            if (input.time > time) break;
            give(input);
        }
    }
    m_play->advanceTo(time);
}

void PlaySession::runFrom(Seconds time) {
    playUpTo(time);
    m_sounds.emplace(m_transport, *m_play, m_setup.song && !*m_setup.song);
    const audio::Frame frame = audio::frameAt((time + m_behindSong).value);
    if (const auto song = m_setup.song.value_or(m_transport.song()))
        song->prioritise(std::max<audio::Frame>(frame, 0));
    m_transport.player().play(frame);
    m_state = State::Playing;
}

void PlaySession::advance() {
    if (m_state == State::CountingIn && countLeft() <= Seconds{}) runFrom(m_play->now());
    if (m_state != State::Playing) return;
    const Seconds heard = clock();
    const Seconds time = std::min(heard, m_setup.showUntil);
    playUpTo(time);
    m_sounds->follow();
    if (m_endedAt || (m_play->outcome() == Play::Outcome::Running && heard < m_setup.showUntil)) return;
    m_endedAt = heard;
    m_transport.player().setCues({});
}

void PlaySession::setButton(Button button, bool isPressed, Seconds age) {
    if (isWatched() || m_state == State::Paused || m_endedAt || isHeld(button) == isPressed) return;
    const Seconds happened = m_state == State::Playing ? clock() - age * m_rate : m_play->now();
    // A tenth of a millisecond is finer than any keyboard, and keeps a replay small.
    const Seconds rounded{std::round(happened.value * 10'000) / 10'000};
    give({std::max(rounded, m_play->now()), button, isPressed});
}

void PlaySession::pause() {
    if (m_state == State::Paused) return;
    m_transport.player().pause();
    if (m_state == State::Playing) advance();
    for (std::size_t button = 0; button < m_held.size(); ++button) {
        if (m_held[button] && !isWatched()) give({m_play->now(), Button(button), false});
    }
    m_state = State::Paused;
}

void PlaySession::resume() {
    if (m_state != State::Paused) return;
    m_state = State::CountingIn;
    m_counting.start();
    if (isWatched() || m_endedAt || m_play->now() + countAfterPause * m_rate < m_play->conditions().start)
        runFrom(m_play->now());
}

Seconds PlaySession::countLeft() const {
    if (m_state == State::CountingIn) return countAfterPause - Seconds{double(m_counting.elapsed()) / 1000};
    return (m_play->conditions().start - m_play->now()) * (1 / m_rate);
}

std::optional<Seconds> PlaySession::skipTarget() const {
    constexpr Seconds beforeFirstEvent{3};
    constexpr Seconds worthSkipping{2};
    const std::optional<TimeSpan> extent = m_play->chart().extent();
    const Seconds target = extent.value_or(TimeSpan{}).start - beforeFirstEvent * m_rate;
    const bool isWaiting = m_state == State::Playing && !m_play->conditions().end;
    return isWaiting && target > std::max(m_play->now(), m_play->conditions().start) + worthSkipping
               ? std::optional(target)
               : std::nullopt;
}

void PlaySession::skip() {
    if (const std::optional<Seconds> target = skipTarget()) runFrom(*target);
}

std::optional<Seconds> PlaySession::timeSinceEnd() const {
    if (!m_endedAt) return std::nullopt;
    return (clock() - *m_endedAt) * (1 / m_rate);
}

} // namespace tactus
