#include "audio/stretching/attack_splitter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tactus::audio {
namespace {

float magnitudeOf(StereoFrame frame) {
    return std::max(std::abs(frame.left), std::abs(frame.right));
}

float peakOf(std::span<const StereoFrame> frames) {
    return magnitudeOf(std::ranges::max(frames, {}, magnitudeOf));
}

void shiftIn(std::deque<float>& window, float value) {
    window.pop_front();
    window.push_back(value);
}

} // namespace

Frame Attack::onset() const {
    const float half = peakOf(frames) / 2;
    return std::ranges::find_if(frames, [&](StereoFrame frame) { return magnitudeOf(frame) >= half; }) -
           frames.begin();
}

AttackSplitter::AttackSplitter(Course course, Frame from)
    : m_course(std::move(course)), m_next(from), m_measured(from - (hold + longestAttack) * sliceFrames) {
    while (m_measured < from + longestAttack * sliceFrames) m_edgeShare = m_share = restShareOfNextSlice();
}

std::vector<Attack> AttackSplitter::read(std::span<StereoFrame> rest) {
    std::vector<Attack> found;
    while (std::ssize(m_rest) < std::ssize(rest) + notice + (longestAttack + 2) * sliceFrames)
        splitSlice(found);
    std::copy_n(m_rest.begin(), rest.size(), rest.begin());
    m_rest.erase(m_rest.begin(), m_rest.begin() + std::ssize(rest));
    return found;
}

AttackSplitter::Slice AttackSplitter::sliceAt(Frame frame) const {
    Slice slice;
    m_course.read(frame, slice);
    return slice;
}

// The rest may rise only so far above the level that lasts longer than an attack. That level is
// the highest minimum of any window around the slice, so the start of a long note is left whole.
float AttackSplitter::restShareOfNextSlice() {
    constexpr float headroom = 1.5F;
    shiftIn(m_peaks, peakOf(sliceAt(m_measured)));
    m_measured += sliceFrames;
    shiftIn(m_levels, std::ranges::max(m_peaks));
    shiftIn(m_floors, std::ranges::min(m_levels));
    const float allowed = headroom * std::ranges::max(m_floors);
    return m_levels.front() > allowed ? allowed / m_levels.front() : 1;
}

void AttackSplitter::splitSlice(std::vector<Attack>& found) {
    const float nextShare = restShareOfNextSlice();
    const float first = m_edgeShare;
    m_edgeShare = std::min(std::exchange(m_share, nextShare), nextShare);

    if (m_attack.frames.empty()) m_attack.start = m_next;
    const Slice slice = sliceAt(m_next);
    for (Frame frame = 0; frame < sliceFrames; ++frame) {
        const float share = first + (m_edgeShare - first) * static_cast<float>(frame) / sliceFrames;
        m_rest.push_back(slice[frame] * share);
        if (first < 1 || m_edgeShare < 1) m_attack.frames.push_back(slice[frame] * (1 - share));
    }
    m_next += sliceFrames;
    // Attacks that touch are cut apart, so that none outgrows its notice.
    const bool hasEnded =
        m_edgeShare == 1 || std::ssize(m_attack.frames) >= (longestAttack + 2) * sliceFrames;
    if (hasEnded && !m_attack.frames.empty()) found.push_back(std::exchange(m_attack, {}));
}

} // namespace tactus::audio
