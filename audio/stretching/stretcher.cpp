#include "audio/stretching/stretcher.h"

#include <rubberband/RubberBandStretcher.h>

#include <algorithm>
#include <cmath>

namespace tactus::audio {
namespace {

using Engine = RubberBand::RubberBandStretcher;

constexpr Engine::Options engineOptions =
    Engine::OptionProcessRealTime | Engine::OptionEngineFiner | Engine::OptionChannelsTogether;

} // namespace

// The engine is padded with the song itself, not with silence, so that its first frames are whole.
Stretcher::Stretcher(const Course& course, double from)
    : m_rate(course.rate), m_from(from),
      m_engine(std::make_unique<Engine>(sampleRate, 2, engineOptions, 1 / course.rate)),
      m_firstFed(std::llround(from) - static_cast<Frame>(m_engine->getPreferredStartPad())),
      m_made(-static_cast<Frame>(m_engine->getStartDelay())), m_splitter(course, m_firstFed) {}

Stretcher::~Stretcher() = default;

std::span<const StereoFrame> Stretcher::next() {
    feedEngine();
    drainEngine();
    addAttacks();
    const Frame unwanted = std::clamp<Frame>(-m_made, 0, std::ssize(m_frames));
    m_made += std::ssize(m_frames);
    return std::span(m_frames).subspan(unwanted);
}

void Stretcher::feedEngine() {
    m_frames.resize(m_engine->getSamplesRequired());
    for (Attack& attack : m_splitter.read(m_frames)) {
        const Frame onset = attack.onset();
        attack.start = std::llround((static_cast<double>(attack.start + onset) - m_from) / m_rate) - onset;
        m_attacks.push_back(std::move(attack));
    }
    m_left.resize(m_frames.size());
    m_right.resize(m_frames.size());
    std::ranges::transform(m_frames, m_left.begin(), &StereoFrame::left);
    std::ranges::transform(m_frames, m_right.begin(), &StereoFrame::right);
    m_engine->process(std::array{m_left.data(), m_right.data()}.data(), m_frames.size(), false);
}

void Stretcher::drainEngine() {
    m_frames.resize(m_engine->available());
    m_left.resize(m_frames.size());
    m_right.resize(m_frames.size());
    m_engine->retrieve(std::array{m_left.data(), m_right.data()}.data(), m_frames.size());
    std::ranges::transform(m_left, m_right, m_frames.begin(), [](float left, float right) {
        return StereoFrame{left, right};
    });
}

void Stretcher::addAttacks() {
    const Frame end = m_made + std::ssize(m_frames);
    const auto endOf = [](const Attack& attack) { return attack.start + std::ssize(attack.frames); };
    for (const Attack& attack : m_attacks)
        for (Frame frame = std::max(m_made, attack.start); frame < std::min(end, endOf(attack)); ++frame)
            m_frames[frame - m_made] += attack.frames[frame - attack.start];
    std::erase_if(m_attacks, [&](const Attack& attack) { return endOf(attack) <= end; });
}

} // namespace tactus::audio
