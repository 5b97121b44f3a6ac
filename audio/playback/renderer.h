#pragma once

#include "audio/cue.h"
#include "audio/playback/limiter.h"
#include "audio/playback/song_clock.h"
#include "audio/playback/voices.h"
#include "audio/stretching/feeder.h"

#include <optional>

namespace tactus::audio {

// The mixer's half that lives on the audio thread: no lock, allocation, free, file or exception.
// It must never hold the last reference to a song, a cue list or a sample.
class Renderer {
public:
    // Every change of motion is a crossfade this long. What starts fades in over the frames
    // before its target, so that from the target on the samples are exact.
    static constexpr Frame fadeFrames = 256;
    static constexpr Frame scrubFrames = sampleRate * 80 / 1000;

    enum class Motion { Paused, Playing, Scrubbing };
    struct Move {
        Motion motion = Motion::Paused;
        Frame to = 0;
        int run = 0;
    };
    struct Volume {
        Bus bus = Bus::Song;
        float level = 1;
    };
    struct Rate {
        double value = 1;
    };

    explicit Renderer(Feeder& feeder) : m_feeder(feeder) {}

    void obey(const Move& move) noexcept {
        m_nextMove = move;
        m_feeder.cancel();
    }
    void obey(Rate rate) noexcept { m_wantedRate = rate.value; }
    void obey(const Volume& volume) noexcept {
        m_wantedVolumes[static_cast<std::size_t>(volume.bus)] = volume.level;
    }
    void obey(const Cue& soundNow) noexcept { m_voices.start(soundNow, 0); }
    void obey(const std::optional<Loop>& loop) noexcept { m_loop = loop; }
    void obey(const std::shared_ptr<const Song>& song) noexcept { m_song = song; }
    void obey(const std::shared_ptr<const std::vector<Cue>>& cues) noexcept { m_cues = cues; }

    // Fills the start of `out`, at most up to the next wrap or change of motion.
    struct Stretch {
        Frame length = 0;
        std::optional<Segment> segment; // while playing
    };
    Stretch renderStretch(std::span<StereoFrame> out) noexcept;

private:
    static constexpr Frame longestStretch = 512;

    // Where the song's sound comes from: the song itself, or at another rate a stream.
    struct Source {
        Motion motion = Motion::Paused;
        double position = 0;
        Course course;
        std::shared_ptr<Stream> stream;
    };

    void changeMotionIfDue() noexcept;
    void startMove(Move move, Course course = {}, std::shared_ptr<Stream> stream = {}) noexcept;
    void startPlayingIfReady() noexcept;
    void changeCourseIfDue() noexcept;
    void fadeTo(Source source) noexcept;
    Course courseFrom(double position) const noexcept;
    bool wrapsAhead() const noexcept;
    Frame framesUntilChange() const noexcept;
    void readSong(const Source& source, std::span<StereoFrame> out) const noexcept;
    void crossfade(std::span<StereoFrame> incoming) noexcept;
    void startCues(Frame count) noexcept;
    void addBus(Bus bus, std::span<const StereoFrame> sound, std::span<StereoFrame> out) noexcept;
    void advance(Frame count) noexcept;

    Feeder& m_feeder;
    std::shared_ptr<const Song> m_song;
    std::shared_ptr<const std::vector<Cue>> m_cues;
    std::optional<Loop> m_loop;
    double m_wantedRate = 1;

    Move m_move;
    std::optional<Move> m_nextMove;
    Source m_source;
    bool m_isOffCourse = false; // until a source with the new course takes over
    Frame m_cuedUpTo = 0;
    Frame m_outputFrame = 0;

    Frame m_fadeLeft = 0;
    bool m_isBeforeTarget = false; // in the fade of a move, as opposed to that of a change of course
    Source m_outgoing;
    Loop m_justScrubbed; // its cues are not sounded again, or a slow drag would rattle

    std::array<float, busCount> m_wantedVolumes{1, 1, 1};
    std::array<float, busCount> m_volumes{1, 1, 1};
    Voices m_voices;
    Limiter m_limiter;
    std::array<StereoFrame, longestStretch> m_busSound;
    std::array<StereoFrame, fadeFrames> m_outgoingSound;
};

} // namespace tactus::audio
