#include "audio/playback/voices.h"

#include <algorithm>

namespace tactus::audio {

void Voices::start(const Cue& cue, Frame delay) noexcept {
    Voice& voice =
        m_busy < capacity ? m_voices[m_busy++] : *std::ranges::min_element(m_voices, {}, &Voice::framesLeft);
    voice = {cue, -delay};
}

void Voices::addTo(std::span<StereoFrame> out, Bus bus) noexcept {
    for (std::size_t index = m_busy; index-- > 0;) {
        Voice& voice = m_voices[index];
        if (voice.cue.bus != bus) continue;
        const Frame end = std::min<Frame>(std::ssize(out), voice.framesLeft());
        for (Frame frame = std::max<Frame>(0, -voice.played); frame < end; ++frame)
            out[frame] += voice.cue.sample->frames[voice.played + frame] * voice.cue.gain;
        voice.played += std::ssize(out);
        if (voice.framesLeft() > 0) continue;
        std::swap(voice, m_voices[--m_busy]);
        m_voices[m_busy] = {};
    }
}

} // namespace tactus::audio
