#include "audio/analysis/tempo/handover.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

int firstBeatFrom(std::span<const HeardBeat> beats, double time) {
    return static_cast<int>(std::ranges::lower_bound(beats, time, {}, &HeardBeat::time) - beats.begin());
}

// The onsets that lie on the beat that holds this time, and on its half.
double supportAt(std::span<const HeardBeat> beats, double time, const Curve& onsets) {
    const int next = firstBeatFrom(beats, time);
    if (next == 0 || next == countOf(beats)) return 0;
    const double start = beats[next - 1].time;
    return onsetNear(onsets, start) + 0.5 * onsetNear(onsets, std::midpoint(start, beats[next].time));
}

} // namespace

Handover::Handover(std::span<const HeardBeat> earlier, std::span<const HeardBeat> later, const Curve& onsets)
    : m_start(later.front().time), m_lead(1) {
    for (int step = 0; m_start + 1.0 * step / riseRate < earlier.back().time; ++step) {
        const double time = m_start + 1.0 * step / riseRate;
        const double gain = supportAt(earlier, time, onsets) - supportAt(later, time, onsets);
        m_lead.push_back(m_lead.back() + static_cast<float>(gain / riseRate));
    }
}

Handover::Cut Handover::bestCut(std::span<const HeardBeat> earlier, std::span<const HeardBeat> later) const {
    constexpr double shortestBeat = 0.1;
    std::optional<Cut> best;
    const int first = firstBeatFrom(earlier, later.front().time - shortestBeat);
    for (int at = std::max(1, first), next = 0; at < countOf(earlier); ++at) {
        const double time = earlier[at].time;
        while (next + 1 < countOf(later) && std::midpoint(later[next].time, later[next + 1].time) < time)
            ++next;
        if (later[next].time < earlier[at - 1].time + shortestBeat) continue;
        // Tempos mostly change on a beat that both share, and on a bar line.
        const double miss = std::abs(later[next].time - time);
        const double score =
            m_lead[std::clamp(nearest((time - m_start) * riseRate), 0, countOf(m_lead) - 1)] -
            3 * std::min(1.0, miss / 0.04) + (earlier[at].inBar == 0 ? 0.5 : 0) +
            (later[next].inBar == 0 ? 0.5 : 0);
        if (!best || score > best->score) best = {at, next, score};
    }
    return best.value_or(Cut{first});
}

double join(std::vector<HeardBeat>& beats, std::span<const HeardBeat> later, const Curve& onsets) {
    const Handover::Cut cut = Handover(beats, later, onsets).bestCut(beats, later);
    beats.resize(cut.earlier);
    const double time = beats.empty() ? 0 : std::midpoint(beats.back().time, later[cut.later].time);
    beats.insert(beats.end(), later.begin() + cut.later, later.end());
    return time;
}

} // namespace tactus::audio::tempo
