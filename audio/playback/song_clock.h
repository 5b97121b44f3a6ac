#pragma once

#include "audio/frames.h"

#include <cmath>
#include <deque>
#include <optional>

namespace tactus::audio {

// From `outputFrame` until the next segment, the output carries the song from `songFrame` on.
struct Segment {
    Frame outputFrame = 0;
    double songFrame = 0;
    double rate = 1;
    int run = 0; // which call of play it follows from

    double songFrameAt(Frame output) const {
        return songFrame + static_cast<double>(output - outputFrame) * rate;
    }
};

// Tells which frame of the song an output frame carries, across seeks, loop wraps and changes of rate.
class SongClock {
public:
    void add(const Segment& segment) { m_segments.push_back(segment); }

    // Empty until the run has reached the output. Forgets what came before `outputFrame`.
    std::optional<Frame> songFrameAt(Frame outputFrame, int run) {
        while (m_segments.size() > 1 && m_segments[1].outputFrame <= outputFrame) m_segments.pop_front();
        if (m_segments.empty()) return std::nullopt;
        const Segment& segment = m_segments.front();
        if (segment.run != run || segment.outputFrame > outputFrame) return std::nullopt;
        return static_cast<Frame>(std::floor(segment.songFrameAt(outputFrame)));
    }

private:
    std::deque<Segment> m_segments;
};

} // namespace tactus::audio
