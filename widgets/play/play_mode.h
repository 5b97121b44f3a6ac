#pragma once

#include "widgets/arrows/courses/endless.h"
#include "widgets/play/play_session.h"

#include <QObject>

namespace tactus {

class Editor;

/// The user's lasting choices for play.
enum class PlayOption { NoFail, FullScreen, Loadout };
bool isOn(PlayOption option);
void toggle(PlayOption option);

/// What is being played or watched, from entering to leaving. It records each of the user's plays.
class PlayMode : public QObject {
    Q_OBJECT

public:
    enum class Start { Playhead, Beginning, Loop };
    enum class Exit { WhereItBegan, WhereItGot };
    /// How a level of a run is left. Leaving play mode in any other way interrupts it.
    enum class RunExit { Played, Skipped, GivenUp, ToEdit, Interrupted };

    struct RunLevel {
        std::shared_ptr<const Chart> chart;
        Conditions conditions;
        /// Null for the metronome.
        std::shared_ptr<audio::Song> song;
        QString title;
        bool isAutoplay = false;
        /// Called just before `left`.
        std::function<void(RunExit, const Play&)> onExit;
    };

    explicit PlayMode(Editor& editor);

    void play(Start start);
    /// Nothing of the open chart is played or recorded.
    void playAlone(const arrows::courses::Game& game);
    /// It is not recorded, and cannot be retried.
    void playInRun(RunLevel level);
    void watchAutoplay();
    /// From a little before the moment, or from its start.
    void watch(const Replay& replay, std::optional<Seconds> moment = {});
    void watchLastPlay();
    void retry();
    void retryWithNoFail();
    /// While watching: by so much of the song.
    void wind(Seconds by);
    void leave(Exit exit);
    void leaveRunLevel(RunExit exit);

    /// Null outside play mode.
    PlaySession* session() const { return m_session.get(); }
    /// Absent unless a course is played alone.
    const std::optional<arrows::courses::Endless>& endless() const { return m_request.endless; }
    bool isInRun() const { return bool(m_request.onRunExit); }
    /// Moves the play on, and starts a drill's next pass.
    void advance();
    /// The play has ended long enough ago for its end to have been seen.
    bool isOver() const;
    /// Whether the open chart is tested with the playtest loadout.
    bool usesLoadout() const;
    /// For the HUD.
    QStringList tags() const;

    /// A playtest's, instead of the view's.
    std::optional<std::string> fixedMods;

signals:
    /// Also for each retry.
    void started();
    void left();

private:
    struct Request {
        /// Null for the editor's.
        std::shared_ptr<const Chart> chart;
        Conditions conditions;
        PlaySession::Setup setup;
        bool isDrill = false;
        QString title;
        std::optional<arrows::courses::Endless> endless;
        std::function<void(RunExit, const Play&)> onRunExit;
    };

    Conditions conditionsFrom(Start start) const;
    void begin(Request request, std::optional<Seconds> showFrom = {});
    void record();
    void end(Exit exit, RunExit runExit);

    Editor& m_editor;
    Request m_request;
    std::unique_ptr<PlaySession> m_session;
    bool m_isRecorded = false;
    int m_pass = 1;
    std::size_t m_lastPassMishaps = 0;
};

} // namespace tactus
