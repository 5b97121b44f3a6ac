#include "tools/timing-trial/songs/score.h"

#include <algorithm>
#include <cmath>

namespace tactus::trial {

Score scoreOf(const audio::Timing& timing, std::span<const double> beats, int beatsPerBar) {
    const auto& sections = timing.sections;
    if (sections.empty()) return {.worstMiss = 1};
    const int count = static_cast<int>(beats.size());
    Score score{.hasRightBpm = sections.size() == 1 &&
                               std::abs(sections.front().bpm -
                                        60 * (count - 1) / (beats.back() - beats.front())) <= 0.02};
    int downbeats = 0;
    for (int beat = 0; beat < count; ++beat) {
        const auto& section = *std::prev(std::ranges::upper_bound(
            sections.begin() + 1, sections.end(), beats[beat] + 0.05, {}, &audio::TempoSection::time));
        const double along = (beats[beat] - section.time) * section.bpm / 60;
        const double miss = std::abs(along - std::round(along)) * 60 / section.bpm;
        score.worstMiss = std::max(score.worstMiss, miss);
        if (miss > 0.010) continue;
        ++score.beatsNear;
        const int next = std::min(beat + 1, count - 1);
        if (std::abs((beats[next] - beats[next - 1]) * section.bpm / 60 - 1) < 0.2) ++score.beatsNearInOctave;
        if (beat % beatsPerBar == 0 && (std::lround(along) + section.beatInBar) % timing.beatsPerBar == 0)
            ++downbeats;
    }
    score.hasRightDownbeat = timing.beatsPerBar == beatsPerBar && 2 * downbeats * beatsPerBar > count;
    return score;
}

std::vector<double> evenBeats(double first, double bpm, double end) {
    std::vector<double> beats;
    for (int beat = 0; first + beat * 60 / bpm < end; ++beat) beats.push_back(first + beat * 60 / bpm);
    return beats;
}

} // namespace tactus::trial
