#pragma once

#include "audio/stretching/stretcher.h"

#include <atomic>

namespace tactus::audio {

// A stretched course, in a ring that the feeder fills and the audio thread reads.
class Stream {
public:
    Stream(const Course& course, double from) : m_course(course), m_stretcher(course, from) {}

    // Feeder: how many frames it lacks of its full lead over the reader, and making some of them.
    Frame shortfall() const;
    void fill();

    // Audio thread. Time never waits for the ring: where that has run dry, the sound fades out.
    void read(std::span<StereoFrame> out) noexcept;
    void skipTo(Frame frame) noexcept { m_read = frame; }
    bool isReady() const noexcept { return m_written - m_read >= leadToStart; }

private:
    static constexpr Frame leadToStart = 4096;
    static constexpr Frame fullLead = sampleRate / 2;
    static constexpr Frame capacity = 32768;

    Course m_course;
    Stretcher m_stretcher;
    std::vector<StereoFrame> m_ring = std::vector<StereoFrame>(capacity);
    std::atomic<Frame> m_written = 0;
    std::atomic<Frame> m_read = 0;
    float m_gain = 1;
};

} // namespace tactus::audio
