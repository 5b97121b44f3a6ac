#include "audio/player.h"

#include "audio/playback/sound_device.h"
#include "audio/playback/steady_time.h"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace tactus::audio {

struct Player::Parts {
    Mixer mixer;
    Output output{mixer, steadySeconds()};
    SoundDevice device{output};
    std::mutex control; // the window and the housekeeper share the mixer's controlling side

    Frame outputDelay = 0; // under `control` too

    std::shared_ptr<const Song> song;
    bool isPlaying = false;
    Frame target = 0; // of the last play or seek, or where the pause came

    // Last, so that they stop first.
    std::jthread feeder{std::bind_front(&Feeder::run, &mixer.feeder())};
    std::jthread housekeeper;

    std::optional<Frame> songFrameHeard() {
        const std::scoped_lock lock(control);
        return mixer.songFrameAt(output.frameHeard(steadySeconds()) - outputDelay);
    }

    Frame position() { return isPlaying ? songFrameHeard().value_or(target) : target; }

    void aimAt(Frame frame) {
        target = frame;
        if (song) song->prioritise(frame);
    }

    void freeSpent() {
        std::unique_lock lock(control);
        const auto spent = mixer.takeSpent();
        lock.unlock(); // freeing a long song takes a while
    }

    void keepHouse(const std::stop_token& stop, const std::function<void()>& onStatusChange) {
        std::chrono::duration<double> rest{};
        std::mutex sleeping;
        std::unique_lock lock(sleeping);
        std::condition_variable_any alarm;
        std::pair<DeviceStatus, std::vector<std::string>> told;
        do {
            rest = std::chrono::duration<double>(output.feedSilence(steadySeconds()));
            songFrameHeard(); // empties the clock's queue, however seldom the window asks
            freeSpent();
            const std::pair news{device.status(), device.names()};
            if (std::exchange(told, news) != news && onStatusChange) onStatusChange();
        } while (!alarm.wait_for(lock, stop, rest, [&] { return stop.stop_requested(); }));
    }
};

Player::Player(std::function<void()> onStatusChange) : m_parts(std::make_unique<Parts>()) {
    m_parts->housekeeper =
        std::jthread(std::bind_front(&Parts::keepHouse, m_parts.get()), std::move(onStatusChange));
}

Player::~Player() = default;

void Player::useDevice(std::string name) {
    m_parts->device.use(std::move(name));
}

std::vector<std::string> Player::devices() const {
    return m_parts->device.names();
}

DeviceStatus Player::status() const {
    return m_parts->device.status();
}

int Player::underruns() const {
    return m_parts->device.underruns();
}

void Player::setSong(std::shared_ptr<const Song> song) {
    if (song) song->prioritise(m_parts->position());
    const std::scoped_lock lock(m_parts->control);
    m_parts->song = song;
    m_parts->mixer.setSong(std::move(song));
}

void Player::setCues(std::vector<Cue> cues) {
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.setCues(std::move(cues));
}

void Player::setLoop(std::optional<Loop> loop) {
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.setLoop(loop);
}

void Player::setVolume(Bus bus, float volume) {
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.setVolume(bus, volume);
}

void Player::setRate(double rate) {
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.setRate(rate);
}

void Player::setOutputDelay(double seconds) {
    const std::scoped_lock lock(m_parts->control);
    m_parts->outputDelay = frameAt(seconds);
}

void Player::play(Frame from) {
    m_parts->aimAt(from);
    m_parts->isPlaying = true;
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.play(from);
}

void Player::pause() {
    if (!isPlaying()) return;
    m_parts->target = m_parts->position();
    m_parts->isPlaying = false;
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.pause();
}

void Player::seek(Frame to) {
    if (isPlaying())
        play(to);
    else
        m_parts->aimAt(to);
}

void Player::scrub(Frame to) {
    seek(to);
    if (isPlaying()) return;
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.scrub(to);
}

void Player::trigger(std::shared_ptr<const Sample> sample, float gain, Bus bus) {
    const std::scoped_lock lock(m_parts->control);
    m_parts->mixer.trigger(std::move(sample), gain, bus);
}

bool Player::isPlaying() const {
    return m_parts->isPlaying;
}

double Player::position() const {
    return secondsAt(m_parts->position());
}

} // namespace tactus::audio
