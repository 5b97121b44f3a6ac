#include "widgets/editor/transport.h"

#include "audio/rate.h"
#include "editor-core/editing/edits.h"
#include "widgets/editor/cues.h"

#include <QGuiApplication>
#include <QPointer>
#include <QScreen>

namespace tactus {
namespace {

constexpr Seconds cuesAroundScrub{0.5};

constexpr Seconds latestPosition{24 * 3600};

} // namespace

int frameInterval() {
    return int(1000 / std::clamp(QGuiApplication::primaryScreen()->refreshRate(), 30.0, 240.0));
}

Transport::Transport()
    : m_player([this] { QMetaObject::invokeMethod(this, &Transport::deviceChanged, Qt::QueuedConnection); }) {
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &Transport::advance);
    connect(this, &Transport::songChanged, this, [this] {
        if (hasSound()) return;
        // The metronome may just have taken over.
        if (isPlaying()) sendCues();
        emit stateChanged();
    });
}

void Transport::followChart(const Chart& chart) {
    m_chart = &chart;
    sendLoop();
    if (isPlaying()) sendCues();
}

void Transport::setSong(const std::optional<std::filesystem::path>& path) {
    if (path == (m_song ? std::optional(m_song->path()) : std::nullopt) && (hasSound() || !path)) return;
    // The player may keep a song a little longer than this object lives.
    const auto announce = [self = QPointer(this)] {
        QMetaObject::invokeMethod(
            qApp,
            [self] {
                if (self) emit self->songChanged();
            },
            Qt::QueuedConnection);
    };
    m_song = path ? audio::Song::open(*path, announce) : nullptr;
    m_player.setSong(m_song);
    if (isPlaying()) sendCues();
    emit songChanged();
    emit stateChanged();
}

std::optional<Seconds> Transport::songLength() const {
    if (!hasSound() || m_song->length() == 0) return std::nullopt;
    return Seconds{audio::secondsAt(m_song->length())};
}

Seconds Transport::end() const {
    constexpr Seconds shortestWithoutSong{60};
    constexpr Seconds roomWithoutSong{10};
    constexpr Seconds afterLastEvent{0.5};
    const Seconds last = lastEventEnd(*m_chart).value_or(Seconds{});
    const std::optional<Seconds> song = songLength();
    return std::min(latestPosition, song ? std::max(*song, last + afterLastEvent)
                                         : std::max(shortestWithoutSong, last + roomWithoutSong));
}

Seconds Transport::meantNow() const {
    return isPlaying() ? heardNow() - m_inputOffset * m_rate : m_position;
}

void Transport::play() {
    if (isPlaying()) return;
    const std::optional<TimeSpan> loop = loopTimes();
    if (loop && (m_position < loop->start || m_position + instant >= loop->end)) m_position = loop->start;
    if (!loop && m_position >= end()) m_position = {};
    sendCues();
    m_player.play(audio::frameAt(m_position.value));
    m_frames.start(frameInterval());
    emit stateChanged();
    emit sought();
    emit moved();
}

void Transport::pause() {
    if (!isPlaying()) return;
    m_player.pause();
    m_frames.stop();
    m_position = {m_player.position()};
    emit stateChanged();
    emit moved();
}

void Transport::seek(Seconds time) {
    moveTo(time, false);
}

void Transport::scrub(Seconds time) {
    moveTo(time, true);
}

void Transport::moveTo(Seconds time, bool audibly) {
    m_position = std::clamp(time, Seconds{}, latestPosition);
    const audio::Frame frame = audio::frameAt(m_position.value);
    if (m_song) m_song->prioritise(frame);
    // Also when paused, so that the chart's own samples for this place are read in time.
    sendCues();
    audibly ? m_player.scrub(frame) : m_player.seek(frame);
    emit sought();
    emit moved();
}

void Transport::advance() {
    m_position = {m_player.position()};
    const std::optional<TimeSpan> loop = loopTimes();
    // With no song there is no end to reach: the designer may be tapping in past the last event.
    if (songLength() && m_position >= end() && !(loop && m_position <= loop->end)) {
        pause();
        return;
    }
    if (m_position < m_cuedAt || m_position > m_cuedAt + cuesRenewedAfter) sendCues();
    emit moved();
}

std::optional<TimeSpan> Transport::loopTimes() const {
    if (!m_loop) return std::nullopt;
    const TimeSpan times = m_chart->tempo().secondsOf(*m_loop);
    return TimeSpan{std::max(times.start, Seconds{}), times.end};
}

void Transport::setLoop(std::optional<BeatSpan> loop) {
    if (loop == m_loop) return;
    m_loop = loop;
    if (isPlaying()) sendCues();
    sendLoop();
    emit stateChanged();
}

void Transport::sendLoop() {
    std::optional<audio::Loop> frames;
    if (const std::optional<TimeSpan> loop = loopTimes(); loop && loop->start < loop->end && !m_isLent)
        frames = {audio::frameAt(loop->start.value), audio::frameAt(loop->end.value)};
    if (frames != std::exchange(m_sentLoop, frames)) m_player.setLoop(frames);
}

void Transport::setRate(double rate) {
    m_rate = audio::playableRate(rate);
    m_player.setRate(m_rate);
    emit stateChanged();
}

void Transport::setMetronome(bool on) {
    m_metronome[hasSound()] = on;
    if (isPlaying()) sendCues();
    emit stateChanged();
}

void Transport::soundPlacement(Seconds time) {
    // The mixer works about this far ahead of what is heard.
    constexpr Seconds alreadyMixed{0.05};
    if (isPlaying() && time > heardNow() + alreadyMixed * m_rate) return;
    constexpr Seconds slack{0.002};
    const std::array spans{TimeSpan{time - slack, time + slack}};
    const std::vector<audio::Cue> cues = cuesFor(*m_chart, m_samples, spans, false);
    for (const audio::Cue& cue : cues) m_player.trigger(cue.sample, cue.gain);
    if (cues.empty()) m_player.trigger(audio::builtInSample(audio::BuiltInSample::Hit));
}

void Transport::lendPlayer(double rate) {
    pause();
    m_isLent = true;
    sendLoop();
    m_player.setRate(rate);
}

void Transport::reclaimPlayer() {
    m_isLent = false;
    m_player.pause();
    m_player.setRate(m_rate);
    sendLoop();
    sendCues();
    m_player.seek(audio::frameAt(m_position.value));
}

void Transport::sendCues() {
    if (m_isLent) return;
    std::vector<TimeSpan> spans{{m_position - cuesAroundScrub, m_position + cuesAhead}};
    if (const std::optional<TimeSpan> loop = loopTimes())
        spans.push_back({loop->start - cuesAroundScrub, std::min(loop->end, loop->start + cuesAhead)});
    m_player.setCues(cuesFor(*m_chart, m_samples, spans, metronomeIsOn()));
    m_cuedAt = m_position;
}

} // namespace tactus
