#include "audio/stretching/feeder.h"

#include <algorithm>
#include <cmath>
#include <thread>

namespace tactus::audio {
namespace {

// A stretcher reads ahead as it starts, and would keep the silence of a part that is about to arrive.
void giveDecoderAMoment(const Course& course, Frame from) {
    constexpr int mostMilliseconds = 50;
    const auto isSilentAt = [&](Frame frame) {
        std::array<StereoFrame, 64> frames;
        course.read(frame, frames);
        return frames == decltype(frames){};
    };
    for (int waited = 0; waited < mostMilliseconds && course.song->state() == Song::State::Loading;
         ++waited) {
        if (!isSilentAt(from + sampleRate / 100) && !isSilentAt(from + sampleRate / 4)) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace

void Feeder::run(const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [this] { wake(); });
    for (int seen = m_wakings; !stop.stop_requested(); seen = m_wakings) {
        catchUp();
        m_wakings.wait(seen);
    }
}

void Feeder::catchUp() {
    while (true) {
        takeOrder();
        std::erase_if(m_streams, [](const auto& stream) { return stream.use_count() == 1; });
        m_hasStreams = !m_streams.empty();
        const auto neediest = std::ranges::max_element(m_streams, {}, &Stream::shortfall);
        if (neediest == m_streams.end() || (*neediest)->shortfall() <= 0) return;
        (*neediest)->fill();
    }
}

void Feeder::takeOrder() {
    Order latest;
    while (m_orders.try_dequeue(latest)) {
    }
    if (!latest.course.song) return;
    giveDecoderAMoment(latest.course, static_cast<Frame>(latest.from));
    m_streams.push_back(std::make_shared<Stream>(latest.course, latest.from));
    m_deliveries.enqueue({m_streams.back(), latest.number});
}

std::shared_ptr<Stream> Feeder::fetch(const Course& course, double position) noexcept {
    if (!m_awaited || m_awaited->course != course) {
        cancel();
        const Order order{course, position, ++m_orderCount};
        if (m_orders.try_enqueue(order)) m_awaited = order;
        m_travelled = 0;
        wake();
    }
    collect();
    if (!m_delivered) return nullptr;
    m_delivered->skipTo(std::llround(m_travelled / course.rate));
    if (!m_delivered->isReady()) return nullptr;
    m_awaited.reset();
    return std::move(m_delivered);
}

void Feeder::cancel() noexcept {
    m_awaited.reset();
    m_delivered.reset();
}

void Feeder::travel(double distance) noexcept {
    m_travelled += distance;
    if (!m_hasStreams) return;
    collect(); // also what was cancelled, which can then be freed
    wake();
}

void Feeder::collect() noexcept {
    for (Delivery delivery; m_deliveries.try_dequeue(delivery);)
        if (m_awaited && delivery.number == m_awaited->number) m_delivered = std::move(delivery.stream);
}

// A system call at most, and no lock.
void Feeder::wake() noexcept {
    ++m_wakings;
    m_wakings.notify_one();
}

} // namespace tactus::audio
