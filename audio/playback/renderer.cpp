#include "audio/playback/renderer.h"

#include <algorithm>

namespace tactus::audio {

Renderer::Stretch Renderer::renderStretch(std::span<StereoFrame> out) noexcept {
    changeMotionIfDue();
    const Frame count = std::min<Frame>(std::ssize(out), framesUntilChange());
    out = out.first(count);
    std::ranges::fill(out, StereoFrame{});

    const auto sound = std::span(m_busSound).first(count);
    Stretch stretch{.length = count};
    if (m_fadeLeft == 0 && m_move.motion != Motion::Paused) startCues(count);
    if (m_fadeLeft == 0 && m_move.motion == Motion::Playing)
        stretch.segment = {m_outputFrame, m_position, m_move.run};

    for (const Bus bus : {Bus::Song, Bus::Hitsounds, Bus::Metronome}) {
        readSong(bus == Bus::Song ? m_move.motion : Motion::Paused, m_position, sound);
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
    const Frame played = m_position - m_move.to;
    if (isScrubbing && played >= scrubFrames && !m_nextMove) m_nextMove = Move{};
    if (!m_nextMove) return;
    const bool scrubsOn = isScrubbing && m_nextMove->motion == Motion::Scrubbing;
    if (scrubsOn && played < shortestScrub) return;

    m_justScrubbed = scrubsOn ? Loop{m_move.to, m_position} : Loop{};
    m_outgoingMotion = m_move.motion;
    m_outgoingPosition = m_position;
    m_move = *m_nextMove;
    m_nextMove.reset();
    m_position = m_move.to - fadeFrames;
    m_fadeLeft = fadeFrames;
}

Frame Renderer::framesUntilChange() const noexcept {
    if (m_fadeLeft > 0) return m_fadeLeft;
    if (m_move.motion == Motion::Scrubbing)
        return std::min(longestStretch, m_move.to + scrubFrames - m_position);
    if (m_move.motion == Motion::Playing && m_loop && m_position < m_loop->end)
        return std::min(longestStretch, m_loop->end - m_position);
    return longestStretch;
}

void Renderer::readSong(Motion motion, Frame from, std::span<StereoFrame> out) const noexcept {
    if (m_song && motion != Motion::Paused)
        m_song->read(from, out);
    else
        std::ranges::fill(out, StereoFrame{});
}

void Renderer::crossfade(std::span<StereoFrame> incoming) noexcept {
    const auto outgoing = std::span(m_outgoingSound).first(incoming.size());
    readSong(m_outgoingMotion, m_outgoingPosition, outgoing);
    for (Frame frame = 0; frame < std::ssize(incoming); ++frame) {
        const float left = static_cast<float>(m_fadeLeft - frame) / fadeFrames;
        const float outgoingShare = left * left * (3 - 2 * left); // level at both ends
        incoming[frame] = incoming[frame] * (1 - outgoingShare);
        incoming[frame] += outgoing[frame] * outgoingShare;
    }
}

// Looked up by position each time, so a new list can neither repeat nor skip a cue.
void Renderer::startCues(Frame count) noexcept {
    if (!m_cues) return;
    auto cue = std::ranges::lower_bound(*m_cues, m_position, {}, &Cue::frame);
    for (; cue != m_cues->end() && cue->frame < m_position + count; ++cue)
        if (cue->frame < m_justScrubbed.start || cue->frame >= m_justScrubbed.end)
            m_voices.start(*cue, cue->frame - m_position);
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
    m_outputFrame += count;
    m_position += count;
    if (m_fadeLeft > 0) {
        m_fadeLeft -= count;
        m_outgoingPosition += count;
    } else if (m_move.motion == Motion::Playing && m_loop && m_position == m_loop->end) {
        m_position = m_loop->start;
    }
}

} // namespace tactus::audio
