#pragma once

#include "audio/cue.h"
#include "audio/device_status.h"
#include "audio/song.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tactus::audio {

// Plays a song with its cues and tells what is being heard. For one thread; no call waits for a
// device. While no device sounds, a silent clock stands in and everything else works as usual.
class Player {
public:
    // `onStatusChange` is called from another thread when status() or devices() has changed, and
    // never after the destructor has returned.
    explicit Player(std::function<void()> onStatusChange = {});
    ~Player();

    // Starts sound, and lists the devices afresh. An empty name means the system's default.
    void useDevice(std::string name);
    std::vector<std::string> devices() const;
    DeviceStatus status() const;
    int underruns() const;

    // Null means none. Playback never stops by itself: past the song's end only cues sound.
    void setSong(std::shared_ptr<const Song> song);
    // Sorted by frame. Before a play, seek or scrub, set the cues of the place that it goes to.
    void setCues(std::vector<Cue> cues);
    // Playback wraps when it reaches the loop's end; from beyond the end it plays on.
    void setLoop(std::optional<Loop> loop);
    void setVolume(Bus bus, float volume);
    // The song keeps its pitch, and cues their length. A change does not move the position.
    // Scrubs are never stretched. See rate.h for the range.
    void setRate(double rate);

    // How much later the sound is heard than the device says. It moves position(), and nothing else.
    void setOutputDelay(double seconds);

    // Frames before 0 are a silent lead-in.
    void play(Frame from);
    void pause();
    void seek(Frame to);
    // Seeks, and when paused also sounds a moment of the song and its cues.
    void scrub(Frame to);
    void trigger(std::shared_ptr<const Sample> sample, float gain = 1, Bus bus = Bus::Hitsounds);

    bool isPlaying() const;
    // The song time being heard, in seconds. After play or seek it is the target until that is
    // heard; from pause on it stays at what was being heard at that call.
    double position() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tactus::audio
