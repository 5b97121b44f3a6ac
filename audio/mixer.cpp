#include "audio/mixer.h"

#include "audio/rate.h"

#include <algorithm>
#include <cmath>

namespace tactus::audio {
namespace {

// One NaN or infinity would silence the limiter for good.
float safeGain(float gain) {
    constexpr float highest = 16;
    return std::isnan(gain) ? 0 : std::clamp(gain, 0.0F, highest);
}

// std::visit, without its path that throws.
template <typename... Orders>
void deliver(const std::variant<Orders...>& command, Renderer& renderer) noexcept {
    const auto obeyIfHeld = [&](const auto* order) {
        if (order) renderer.obey(*order);
    };
    (obeyIfHeld(std::get_if<Orders>(&command)), ...);
}

} // namespace

void Mixer::setSong(std::shared_ptr<const Song> song) {
    if (song) m_lent.insert(song);
    m_commands.enqueue(std::move(song));
}

void Mixer::setCues(std::vector<Cue> cues) {
    std::erase_if(cues, [](const Cue& cue) { return !cue.sample; });
    for (Cue& cue : cues) {
        cue.gain = safeGain(cue.gain);
        m_lent.insert(cue.sample); // a voice may outlast the list
    }
    auto list = std::make_shared<const std::vector<Cue>>(std::move(cues));
    m_lent.insert(list);
    m_commands.enqueue(std::move(list));
}

void Mixer::setLoop(std::optional<Loop> loop) {
    m_commands.enqueue(loop && loop->start < loop->end ? loop : std::nullopt);
}

void Mixer::setVolume(Bus bus, float volume) {
    m_commands.enqueue(Renderer::Volume{bus, safeGain(volume)});
}

void Mixer::setRate(double rate) {
    m_commands.enqueue(Renderer::Rate{playableRate(rate)});
}

void Mixer::play(Frame from) {
    m_commands.enqueue(Renderer::Move{Renderer::Motion::Playing, from, ++m_run});
}

void Mixer::pause() {
    m_commands.enqueue(Renderer::Move{Renderer::Motion::Paused});
}

void Mixer::scrub(Frame at) {
    m_commands.enqueue(Renderer::Move{Renderer::Motion::Scrubbing, at});
}

void Mixer::trigger(std::shared_ptr<const Sample> sample, float gain, Bus bus) {
    if (!sample) return;
    m_lent.insert(sample);
    m_commands.enqueue(Cue{0, std::move(sample), safeGain(gain), bus});
}

std::optional<Frame> Mixer::songFrameAt(Frame outputFrame) {
    for (Segment segment; m_segments.try_dequeue(segment);) m_clock.add(segment);
    return m_clock.songFrameAt(outputFrame, m_run);
}

std::vector<std::shared_ptr<const void>> Mixer::takeSpent() {
    std::vector<std::shared_ptr<const void>> spent;
    for (auto item = m_lent.begin(); item != m_lent.end();) {
        const auto current = item++;
        if (current->use_count() == 1) spent.push_back(std::move(m_lent.extract(current).value()));
    }
    return spent;
}

void Mixer::render(std::span<StereoFrame> out) noexcept {
    for (; const Command* command = m_commands.peek(); m_commands.pop()) deliver(*command, m_renderer);
    while (!out.empty()) {
        const auto stretch = m_renderer.renderStretch(out);
        if (stretch.segment) publish(*stretch.segment);
        out = out.subspan(stretch.length);
    }
}

// Only what the last segment does not foretell is sent. If the queue is full, the next stretch tries again.
void Mixer::publish(const Segment& segment) noexcept {
    constexpr double roundingError = 0.001;
    const bool isForetold =
        segment.run == m_published.run && segment.rate == m_published.rate &&
        std::abs(segment.songFrame - m_published.songFrameAt(segment.outputFrame)) < roundingError;
    if (!isForetold && m_segments.try_enqueue(segment)) m_published = segment;
}

} // namespace tactus::audio
