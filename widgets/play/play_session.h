#pragma once

#include "editor-core/runtime/replay.h"
#include "widgets/play/play_sounds.h"

#include <QElapsedTimer>

#include <bitset>

namespace tactus {

namespace audio {
class Song;
}

/// One play against the song's clock, by the user or from given inputs. It has the transport's
/// player for as long as it lasts.
class PlaySession {
public:
    enum class State { Playing, Paused, CountingIn };

    struct Setup {
        /// Inputs to watch instead of the user's.
        std::optional<std::vector<Input>> script;
        /// Where watching begins and ends.
        std::optional<Seconds> showFrom;
        Seconds showUntil = endOfPlay;
        /// Besides the mods'.
        double rate = 1;
        /// In real time.
        Seconds leadIn{2};
        /// Heard instead of the editor's. Null for the metronome.
        std::optional<std::shared_ptr<audio::Song>> song;
    };

    PlaySession(Transport& transport, std::unique_ptr<Play> play, Setup setup);
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;
    ~PlaySession();

    const Play& play() const { return *m_play; }
    const Setup& setup() const { return m_setup; }
    const std::vector<Input>& inputs() const { return m_inputs; }
    bool isWatched() const { return m_setup.script.has_value(); }
    bool isHeld(Button button) const { return m_held[std::size_t(button)]; }
    /// The song's seconds in a real one.
    double rate() const { return m_rate; }

    /// Brings the play to what is being heard.
    void advance();
    /// `age` is how long ago it happened, in real time.
    void setButton(Button button, bool isPressed, Seconds age = {});

    State state() const { return m_state; }
    /// Lets go of every button.
    void pause();
    /// The user's own play goes on after a count.
    void resume();
    /// In real time: until play starts or goes on. Not above 0 once it has.
    Seconds countLeft() const;

    /// Where the wait for the first event could be skipped to.
    std::optional<Seconds> skipTarget() const;
    void skip();

    /// In real time: since the play was decided, or the script ran out.
    std::optional<Seconds> timeSinceEnd() const;

private:
    Seconds clock() const;
    void give(const Input& input);
    void playUpTo(Seconds time);
    void runFrom(Seconds time);

    Transport& m_transport;
    std::unique_ptr<Play> m_play;
    Setup m_setup;
    double m_rate;
    /// Presses come late by the input offset, so the game runs that far behind what is heard.
    Seconds m_behindSong;
    std::vector<Input> m_inputs;
    std::bitset<buttonNames.size()> m_held;
    std::optional<PlaySounds> m_sounds;
    State m_state = State::Playing;
    QElapsedTimer m_counting;
    std::optional<Seconds> m_endedAt;
};

} // namespace tactus
