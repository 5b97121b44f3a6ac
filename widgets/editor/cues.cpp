#include "widgets/editor/cues.h"

#include "editor-core/timing/grid.h"

namespace tactus {

using audio::BuiltInSample;

void addMetronome(const TempoMap& tempo, TimeSpan span, std::vector<audio::Cue>& cues) {
    constexpr Seconds fastestClicks{0.05};
    for (const GridLine& line : gridLines(tempo, span, 1, fastestClicks)) {
        const auto click = line.startsBar ? BuiltInSample::MetronomeBar : BuiltInSample::MetronomeBeat;
        cues.push_back(
            {audio::frameAt(line.time.value), audio::builtInSample(click), 1, audio::Bus::Metronome});
    }
}

std::vector<audio::Cue> cuesFor(const Chart& chart, SampleBank& samples, std::span<const TimeSpan> spans,
                                bool metronome) {
    std::vector<audio::Cue> cues;
    for (const TimeSpan span : spans) {
        for (const Sound& sound : chart.soundsIn(span)) {
            if (auto sample = samples.sampleFor(sound))
                cues.push_back(
                    {audio::frameAt(sound.time.value), std::move(sample), sound.gain, audio::Bus::Hitsounds});
        }
        if (metronome) addMetronome(chart.tempo(), span, cues);
    }
    // Spans may overlap, and two arrows at one instant are one sound, not one twice as loud.
    const auto identity = [](const audio::Cue& cue) { return std::pair(cue.frame, cue.sample.get()); };
    std::ranges::sort(cues, {}, identity);
    cues.erase(std::ranges::unique(cues, {}, identity).begin(), cues.end());
    return cues;
}

} // namespace tactus
