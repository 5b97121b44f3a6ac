#include "widgets/editor/cues.h"

#include "editor-core/timing/grid.h"

namespace tactus {
namespace {

using audio::BuiltInSample;

BuiltInSample sampleFor(Sound::Voice voice) {
    switch (voice) {
    case Sound::Voice::Hit: break;
    case Sound::Voice::Accent: return BuiltInSample::Accent;
    case Sound::Voice::Whistle: return BuiltInSample::Whistle;
    case Sound::Voice::Finish: return BuiltInSample::Finish;
    case Sound::Voice::Clap: return BuiltInSample::Clap;
    case Sound::Voice::Tick: return BuiltInSample::Tick;
    }
    return BuiltInSample::Hit;
}

} // namespace

std::vector<audio::Cue> cuesFor(const Chart& chart, std::span<const TimeSpan> spans, bool metronome) {
    std::vector<audio::Cue> cues;
    for (const TimeSpan span : spans) {
        for (const Sound& sound : chart.soundsIn(span)) {
            cues.push_back({audio::frameAt(sound.time.value), audio::builtInSample(sampleFor(sound.voice)),
                            sound.gain, audio::Bus::Hitsounds});
        }
        if (!metronome) continue;
        constexpr Seconds fastestClicks{0.05};
        for (const GridLine& line : gridLines(chart.tempo(), span, 1, fastestClicks)) {
            const auto click = line.startsBar ? BuiltInSample::MetronomeBar : BuiltInSample::MetronomeBeat;
            cues.push_back(
                {audio::frameAt(line.time.value), audio::builtInSample(click), 1, audio::Bus::Metronome});
        }
    }
    // Spans may overlap, and two arrows at one instant are one sound, not one twice as loud.
    const auto identity = [](const audio::Cue& cue) { return std::pair(cue.frame, cue.sample.get()); };
    std::ranges::sort(cues, {}, identity);
    cues.erase(std::ranges::unique(cues, {}, identity).begin(), cues.end());
    return cues;
}

} // namespace tactus
