#pragma once

#include "audio/playback/renderer.h"

#include <readerwriterqueue/readerwriterqueue.h>

#include <unordered_set>
#include <variant>

namespace tactus::audio {

// Mixes a song and its cues; it knows no device and no time but its own count of frames.
// One thread at a time calls render, and one thread at a time calls the rest, which act as
// Player's do.
class Mixer {
public:
    // The output frames between a play, seek or scrub being obeyed and its target sounding.
    static constexpr Frame fadeFrames = Renderer::fadeFrames;

    void setSong(std::shared_ptr<const Song> song);
    void setCues(std::vector<Cue> cues);
    void setLoop(std::optional<Loop> loop);
    void setVolume(Bus bus, float volume);
    void setRate(double rate);
    void play(Frame from);
    void pause();
    void scrub(Frame at);
    void trigger(std::shared_ptr<const Sample> sample, float gain, Bus bus);

    // The song frame that an output frame carries; empty until the latest play has reached it.
    // Ask now and then, for frames that never decrease.
    std::optional<Frame> songFrameAt(Frame outputFrame);

    // Hands over what the audio thread has finished with, for the caller to free. Call now and then.
    std::vector<std::shared_ptr<const void>> takeSpent();

    // At any rate but 1, a third thread must run it.
    Feeder& feeder() { return m_feeder; }

    // Audio thread: no lock, allocation, free, file or exception.
    void render(std::span<StereoFrame> out) noexcept;

private:
    using Command = std::variant<Renderer::Move, Renderer::Volume, Renderer::Rate, Cue, std::optional<Loop>,
                                 std::shared_ptr<const Song>, std::shared_ptr<const std::vector<Cue>>>;

    void publish(const Segment& segment) noexcept;

    // A reference to all that the audio thread may hold, so that it never drops the last one.
    std::unordered_set<std::shared_ptr<const void>> m_lent;
    SongClock m_clock;
    int m_run = 0;

    moodycamel::ReaderWriterQueue<Command> m_commands{256};
    moodycamel::ReaderWriterQueue<Segment> m_segments{4096};

    Feeder m_feeder;
    Renderer m_renderer{m_feeder};
    Segment m_published;
};

} // namespace tactus::audio
