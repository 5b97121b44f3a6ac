#pragma once

#include "audio/stretching/course.h"

#include <deque>
#include <vector>

namespace tactus::audio {

// A short sound, or the top of one, that stands out from what is before and after it.
struct Attack {
    Frame start = 0;
    std::vector<StereoFrame> frames;

    // Where it is heard to begin, counted from `start`.
    Frame onset() const;
};

// Splits a course into its attacks and the rest, which add up to it again. A stretcher gives a
// click an echo and moves it, so attacks go round the stretcher.
class AttackSplitter {
public:
    // An attack is handed over before the rest has been read to within this of its start.
    static constexpr Frame notice = 4096;

    AttackSplitter(Course course, Frame from);

    // Gives the next frames of the rest, and the attacks that have been found since the last call.
    std::vector<Attack> read(std::span<StereoFrame> rest);

private:
    static constexpr Frame sliceFrames = 64;
    // In slices. Levels are held across a bass wave, which is not a row of attacks.
    static constexpr int hold = 10;
    static constexpr int longestAttack = 34;
    using Slice = std::array<StereoFrame, sliceFrames>;

    Slice sliceAt(Frame frame) const;
    float restShareOfNextSlice();
    void splitSlice(std::vector<Attack>& found);

    Course m_course;
    Frame m_next;     // the first frame that is not split yet
    Frame m_measured; // the first frame whose level is not known yet

    // One value a slice, the newest last.
    std::deque<float> m_peaks = std::deque<float>(hold);
    std::deque<float> m_levels = std::deque<float>(longestAttack);
    std::deque<float> m_floors = std::deque<float>(longestAttack);
    float m_share = 1;     // of the slice at m_next
    float m_edgeShare = 1; // at its first frame

    std::deque<StereoFrame> m_rest;
    Attack m_attack;
};

} // namespace tactus::audio
