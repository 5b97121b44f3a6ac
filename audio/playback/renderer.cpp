#include "audio/playback/renderer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tactus::audio {

Renderer::Stretch Renderer::renderStretch(std::span<StereoFrame> out) noexcept {
    changeMotionIfDue();
    const Frame count = std::min<Frame>(std::ssize(out), framesUntilChange());
    out = out.first(count);
    std::ranges::fill(out, StereoFrame{});

    const auto sound = std::span(m_busSound).first(count);
    Stretch stretch{.length = count};
    if (!m_isBeforeTarget && m_move.motion != Motion::Paused) startCues(count);
    if (!m_isBeforeTarget && m_move.motion == Motion::Playing)
        stretch.segment = {m_outputFrame, m_source.position, m_source.course.rate, m_move.run};

    for (const Bus bus : {Bus::Song, Bus::Hitsounds, Bus::Metronome}) {
        readSong(bus == Bus::Song ? m_source : Source{}, sound);
        if (bus == Bus::Song && m_fadeLeft > 0) crossfade(sound);
        m_voices.addTo(sound, bus);
        addBus(bus, sound, out);
    }
    m_limiter.process(out);
    advance(count);
    return stretch;
}

void Renderer::changeMotionIfDue() noexcept {
    constexpr Frame shortestScrub = sampleRate * 30 / 1000; // any shorter is a buzz, not the song
    if (m_fadeLeft > 0) return;
    const bool isScrubbing = m_move.motion == Motion::Scrubbing;
    const Frame played = std::llround(m_source.position) - m_move.to;
    if (isScrubbing && played >= scrubFrames && !m_nextMove) m_nextMove = Move{};
    if (!m_nextMove) {
        if (m_move.motion == Motion::Playing) changeCourseIfDue();
        return;
    }
    const bool scrubsOn = isScrubbing && m_nextMove->motion == Motion::Scrubbing;
    if (scrubsOn && played < shortestScrub) return;

    m_justScrubbed = scrubsOn ? Loop{m_move.to, m_move.to + played} : Loop{};
    if (m_nextMove->motion == Motion::Playing)
        startPlayingIfReady();
    else
        startMove(*std::exchange(m_nextMove, std::nullopt));
}

void Renderer::startMove(Move move, Course course, std::shared_ptr<Stream> stream) noexcept {
    m_move = move;
    m_cuedUpTo = move.to;
    m_isBeforeTarget = true;
    const double fadeStart = static_cast<double>(move.to) - fadeFrames * course.rate;
    fadeTo({move.motion, fadeStart, std::move(course), std::move(stream)});
}

// A stream takes a few milliseconds to make. The place that is left falls silent meanwhile.
void Renderer::startPlayingIfReady() noexcept {
    const auto target = static_cast<double>(m_nextMove->to);
    Course course = courseFrom(target);
    auto stream =
        course.needsStretching() ? m_feeder.fetch(course, target - fadeFrames * course.rate) : nullptr;
    if (stream || !course.needsStretching())
        startMove(*std::exchange(m_nextMove, std::nullopt), std::move(course), std::move(stream));
    else if (m_move.motion != Motion::Paused)
        startMove({});
}

// The old source plays on until the new one can take over at the very same place.
void Renderer::changeCourseIfDue() noexcept {
    if (m_wantedRate == 1 && m_source.course.rate == 1) {
        m_isOffCourse = false;
        m_feeder.cancel();
        return;
    }
    Course course = courseFrom(m_source.position);
    // A far loop does not matter yet, so dragging one leaves the sound alone.
    const auto isNear = [&](const std::optional<Loop>& loop) {
        return loop && static_cast<double>(loop->end - sampleRate) < m_source.position;
    };
    const Course& old = m_source.course;
    const bool hasStaleStream =
        m_source.stream && course.loop != old.loop && (isNear(course.loop) || isNear(old.loop));
    m_isOffCourse = m_isOffCourse || course.rate != old.rate || course.song != old.song || hasStaleStream;
    if (!m_isOffCourse) return;

    auto stream = course.needsStretching() ? m_feeder.fetch(course, m_source.position) : nullptr;
    if (course.needsStretching() && !stream) return;
    const double position = course.rate == 1 ? std::floor(m_source.position) : m_source.position;
    fadeTo({Motion::Playing, position, std::move(course), std::move(stream)});
}

void Renderer::fadeTo(Source source) noexcept {
    if (source.motion != Motion::Paused) m_feeder.cancel();
    m_outgoing = std::exchange(m_source, std::move(source));
    m_fadeLeft = fadeFrames;
    m_isOffCourse = false;
}

Course Renderer::courseFrom(double position) const noexcept {
    if (m_wantedRate == 1) return {}; // the song is read directly, whichever it is by then
    const bool isLoopAhead = m_loop && position < static_cast<double>(m_loop->end);
    return {m_song, m_wantedRate, isLoopAhead ? m_loop : std::nullopt};
}

bool Renderer::wrapsAhead() const noexcept {
    return m_move.motion == Motion::Playing && !m_isBeforeTarget && m_loop &&
           m_source.position < static_cast<double>(m_loop->end);
}

Frame Renderer::framesUntilChange() const noexcept {
    const Frame most = m_fadeLeft > 0 ? m_fadeLeft : longestStretch;
    const auto framesUntil = [&](Frame frame) {
        const double frames =
            std::ceil((static_cast<double>(frame) - m_source.position) / m_source.course.rate);
        return static_cast<Frame>(std::clamp(frames, 1.0, static_cast<double>(most)));
    };
    if (m_move.motion == Motion::Scrubbing) return framesUntil(m_move.to + scrubFrames);
    return wrapsAhead() ? framesUntil(m_loop->end) : most;
}

void Renderer::readSong(const Source& source, std::span<StereoFrame> out) const noexcept {
    if (source.stream)
        source.stream->read(out);
    else if (m_song && source.motion != Motion::Paused && source.course.rate == 1)
        m_song->read(static_cast<Frame>(source.position), out);
    else
        std::ranges::fill(out, StereoFrame{});
}

void Renderer::crossfade(std::span<StereoFrame> incoming) noexcept {
    const auto outgoing = std::span(m_outgoingSound).first(incoming.size());
    readSong(m_outgoing, outgoing);
    for (Frame frame = 0; frame < std::ssize(incoming); ++frame) {
        const float left = static_cast<float>(m_fadeLeft - frame) / fadeFrames;
        const float outgoingShare = left * left * (3 - 2 * left); // level at both ends
        incoming[frame] = incoming[frame] * (1 - outgoingShare);
        incoming[frame] += outgoing[frame] * outgoingShare;
    }
}

// Looked up by position each time, so a new list can neither repeat nor skip a cue.
void Renderer::startCues(Frame count) noexcept {
    const double rate = m_source.course.rate;
    auto end = static_cast<Frame>(std::ceil(m_source.position + static_cast<double>(count) * rate));
    if (wrapsAhead()) end = std::min(end, m_loop->end);
    const Frame start = std::exchange(m_cuedUpTo, end);
    if (!m_cues) return;
    auto cue = std::ranges::lower_bound(*m_cues, start, {}, &Cue::frame);
    for (; cue != m_cues->end() && cue->frame < end; ++cue) {
        const Frame delay = std::llround((static_cast<double>(cue->frame) - m_source.position) / rate);
        if (cue->frame < m_justScrubbed.start || cue->frame >= m_justScrubbed.end)
            m_voices.start(*cue, std::max<Frame>(delay, 0));
    }
}

void Renderer::addBus(Bus bus, std::span<const StereoFrame> sound, std::span<StereoFrame> out) noexcept {
    constexpr float largestStep = 1.0F / fadeFrames; // a volume that jumps would click
    const float wanted = m_wantedVolumes[static_cast<std::size_t>(bus)];
    float volume = m_volumes[static_cast<std::size_t>(bus)];
    for (std::size_t frame = 0; frame < out.size(); ++frame) {
        if (volume != wanted) volume = std::clamp(wanted, volume - largestStep, volume + largestStep);
        out[frame] += sound[frame] * volume;
    }
    m_volumes[static_cast<std::size_t>(bus)] = volume;
}

void Renderer::advance(Frame count) noexcept {
    const bool wasBeforeWrap = wrapsAhead();
    const double distance = static_cast<double>(count) * m_source.course.rate;
    m_outputFrame += count;
    m_source.position += distance;
    m_feeder.travel(m_nextMove ? 0 : distance);
    if (wasBeforeWrap && !wrapsAhead()) {
        // What overshoots the end is carried over, so that no number of passes drifts.
        const double overshoot = m_source.position - static_cast<double>(m_loop->end);
        m_source.position = static_cast<double>(m_loop->start) +
                            std::fmod(overshoot, static_cast<double>(m_loop->end - m_loop->start));
        m_cuedUpTo = m_loop->start;
    }
    if (m_fadeLeft == 0) return;
    m_outgoing.position += static_cast<double>(count);
    m_fadeLeft -= count;
    if (m_fadeLeft > 0) return;
    m_outgoing = {};
    if (std::exchange(m_isBeforeTarget, false)) m_source.position = static_cast<double>(m_move.to);
}

} // namespace tactus::audio
