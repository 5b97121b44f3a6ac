#pragma once

#include "audio/player.h"
#include "widgets/editor/sample_bank.h"

#include <QTimer>

namespace tactus {

/// In ms.
int frameInterval();

/// The playhead and all that is heard: joins a chart to the player, whose clock it reads.
class Transport : public QObject {
    Q_OBJECT

public:
    Transport();

    /// Call again whenever the chart has changed. It must outlive its use here.
    void followChart(const Chart& chart);

    void setSong(const std::optional<std::filesystem::path>& path);
    /// Null if there is none. It may be loading, or have failed.
    const std::shared_ptr<audio::Song>& song() const { return m_song; }
    /// Absent until it is known.
    std::optional<Seconds> songLength() const;
    /// Where playing stops: after the song and after the last event.
    Seconds end() const;

    /// The playhead as last announced, so that everything in one frame shows one moment.
    Seconds position() const { return m_position; }
    /// What is being heard at this very moment.
    Seconds heardNow() const { return isPlaying() ? Seconds{m_player.position()} : m_position; }
    /// The moment that a key pressed now is meant for, which lies back by the input offset.
    Seconds meantNow() const;
    /// How late the user's presses come, in real time.
    Seconds inputOffset() const { return m_inputOffset; }
    void setInputOffset(Seconds offset) { m_inputOffset = offset; }
    bool isPlaying() const { return m_frames.isActive(); }
    void play();
    void pause();
    void seek(Seconds time);
    /// Seeks, and when paused sounds a moment of that place.
    void scrub(Seconds time);

    /// In beats, so that it follows the grid.
    std::optional<BeatSpan> loop() const { return m_loop; }
    std::optional<TimeSpan> loopTimes() const;
    void setLoop(std::optional<BeatSpan> loop);

    /// The song's seconds that pass in a real one. The pitch stays.
    double rate() const { return m_rate; }
    int ratePercent() const { return qRound(m_rate * 100); }
    /// From 0.25 to 2.
    void setRate(double rate);

    bool metronomeIsOn() const { return m_metronome[hasSound()]; }
    void setMetronome(bool on);

    /// Sounds what is at `time`, or a plain hit for what is about to be, unless playback will get there.
    void soundPlacement(Seconds time);

    /// Pauses, and leaves the player to play mode: at that rate, with no loop and no cues.
    void lendPlayer(double rate);
    void reclaimPlayer();

    SampleBank& samples() { return m_samples; }
    /// For devices and volumes.
    audio::Player& player() { return m_player; }

signals:
    void moved();
    /// The user put the playhead somewhere, as opposed to playback carrying it.
    void sought();
    /// Playing, the loop, the rate or the metronome.
    void stateChanged();
    /// Another song, or more of it decoded.
    void songChanged();
    void deviceChanged();

private:
    bool hasSound() const { return m_song && m_song->state() != audio::Song::State::Failed; }
    void moveTo(Seconds time, bool audibly);
    void advance();
    void sendLoop();
    void sendCues();

    audio::Player m_player;
    SampleBank m_samples{[this] { sendCues(); }};
    std::shared_ptr<audio::Song> m_song;
    const Chart* m_chart = nullptr;
    QTimer m_frames;
    Seconds m_position;
    double m_rate = 1;
    Seconds m_inputOffset;
    /// Where the playhead was when cues were last sent.
    Seconds m_cuedAt;
    bool m_isLent = false;
    std::optional<BeatSpan> m_loop;
    std::optional<audio::Loop> m_sentLoop;
    /// Without a song and with one: it stands in for a song that is missing.
    std::array<bool, 2> m_metronome{true, false};
};

} // namespace tactus
