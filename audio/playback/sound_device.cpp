#include "audio/playback/sound_device.h"

#include "audio/playback/port_audio.h"
#include "audio/playback/steady_time.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace tactus::audio {

struct SoundDevice::Keeper final : SoundSource {
    using State = DeviceStatus::State;
    using Seconds = std::chrono::duration<double>;

    std::atomic<Output*> output = nullptr;
    std::atomic<bool> isFilling = false;
    std::atomic<double> filledAt = 0;
    std::atomic<int> underruns = 0;

    std::mutex mutex; // guards the rest; never held across a call of PortAudio, nor by the audio thread
    std::condition_variable changed;
    std::optional<std::string> request; // a choice that the thread has not taken up yet
    bool isClosing = false;
    bool hasClosed = false;
    DeviceStatus status;
    double requestedAt = 0;
    std::vector<std::string> names;

    void fill(std::span<StereoFrame> out, double latency, bool followsUnderrun) noexcept override {
        filledAt = steadySeconds();
        if (followsUnderrun) ++underruns;
        isFilling = true;
        if (Output* const target = output)
            target->feedDevice(out, filledAt, latency);
        else
            std::ranges::fill(out, StereoFrame{});
        isFilling = false;
    }

    void run() {
        // Probing many cards is costly, so it takes only a small share of the time.
        constexpr double restPerProbe = 200;
        std::string name;
        while (takeRequest(name)) {
            const double probeSeconds = playUntilLost(name);
            isInterruptedWithin(Seconds(std::clamp(restPerProbe * probeSeconds, 1.0, 5.0)));
        }
        const std::scoped_lock lock(mutex);
        hasClosed = true;
        changed.notify_all();
    }

    // Returns whether to go on.
    bool takeRequest(std::string& name) {
        const std::scoped_lock lock(mutex);
        name = std::exchange(request, std::nullopt).value_or(name);
        return !isClosing;
    }

    bool isInterruptedWithin(Seconds time) {
        std::unique_lock lock(mutex);
        return changed.wait_for(lock, time, [this] { return isClosing || request; });
    }

    void report(DeviceStatus news, std::vector<std::string> found) {
        const std::scoped_lock lock(mutex);
        if (!request) status = std::move(news);
        names = std::move(found);
    }

    // Returns the seconds that probing took.
    double playUntilLost(const std::string& name) {
        constexpr Seconds patience(0.5);
        const double begun = steadySeconds();
        PortAudio portAudio;
        const double probeSeconds = steadySeconds() - begun;
        const auto found = portAudio.outputNames();
        const auto opened = portAudio.start(name, *this);
        if (!opened) {
            report({State::Silent, name, opened.error()}, found);
            return probeSeconds;
        }
        report({State::Sounding, *opened}, found);
        // Compared with the last look and not with the time, which runs on while the program is stopped.
        double seen = 0;
        for (int misses = 0; misses < 2;) {
            if (isInterruptedWithin(patience)) return probeSeconds;
            const double latest = filledAt;
            misses = latest == seen ? misses + 1 : 0;
            seen = latest;
        }
        report({State::Silent, name, fmt::format("The sound device \"{}\" has stopped.", *opened)}, found);
        return probeSeconds;
    }
};

SoundDevice::SoundDevice(Output& output) : m_keeper(std::make_shared<Keeper>()) {
    m_keeper->output = &output;
}

SoundDevice::~SoundDevice() {
    m_keeper->output = nullptr;
    while (m_keeper->isFilling) std::this_thread::yield();
    if (!m_thread.joinable()) return;

    std::unique_lock lock(m_keeper->mutex);
    m_keeper->isClosing = true;
    m_keeper->changed.notify_all();
    if (m_keeper->changed.wait_for(lock, std::chrono::milliseconds(300),
                                   [this] { return m_keeper->hasClosed; }))
        m_thread.join();
    else
        m_thread.detach();
}

void SoundDevice::use(std::string name) {
    const std::scoped_lock lock(m_keeper->mutex);
    m_keeper->status = {DeviceStatus::State::Starting, name};
    m_keeper->request = std::move(name);
    m_keeper->requestedAt = steadySeconds();
    m_keeper->changed.notify_all();
    if (!m_thread.joinable()) m_thread = std::thread([keeper = m_keeper] { keeper->run(); });
}

DeviceStatus SoundDevice::status() const {
    constexpr double longestStart = 5;
    const std::scoped_lock lock(m_keeper->mutex);
    const bool isStarting =
        m_keeper->status.state == DeviceStatus::State::Starting && m_keeper->requestedAt > 0;
    if (isStarting && steadySeconds() - m_keeper->requestedAt > longestStart)
        return {DeviceStatus::State::Silent, m_keeper->status.device, "The sound system does not answer."};
    return m_keeper->status;
}

std::vector<std::string> SoundDevice::names() const {
    const std::scoped_lock lock(m_keeper->mutex);
    return m_keeper->names;
}

int SoundDevice::underruns() const {
    return m_keeper->underruns;
}

} // namespace tactus::audio
