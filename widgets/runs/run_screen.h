#pragma once

#include "audio/samples.h"
#include "editor-core/runs/best_list.h"
#include "editor-core/runs/run_levels.h"
#include "widgets/play/cover.h"
#include "widgets/play/gamepad.h"
#include "widgets/play/play_mode.h"
#include "widgets/runs/run_page.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace tactus {
class PlayScreen;
}

namespace tactus::runs {

/// A run as it is played: the pages between its levels, which play mode takes over from.
class RunScreen : public Cover {
    Q_DECLARE_TR_FUNCTIONS(RunScreen)

public:
    struct Doors {
        /// The level that is open in the editor.
        std::function<StandIn()> standIn;
        /// Null if it has none.
        std::function<std::shared_ptr<audio::Song>(const std::filesystem::path&, const Chart&)> songOf;
        std::function<void(const std::filesystem::path&, Seconds)> edit;
        /// The editor shows again.
        std::function<void()> left;
    };

    RunScreen(Editor& editor, PlayMode& mode, PlayScreen& playScreen, QWidget& window, Doors doors);

    /// Afresh. The plan must have a level.
    void start(Plan plan, std::filesystem::path file, BestList best);
    /// A run has been left for the editor, and can go on.
    bool isWaiting() const { return isHidden() && isUnderWay(); }
    void resume();
    /// Without a result.
    void drop();

    /// Null if there is none.
    const Run* run() const { return m_run ? &*m_run : nullptr; }
    /// For a moment after a level it takes no keys, which were meant for the level.
    bool isListening() const { return m_deafness.hasExpired(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What lies over the run's own phase.
    enum class Aside { None, Menu, Best };

    /// The level that comes next.
    struct Staged {
        std::shared_ptr<const arrows::Level> level;
        std::shared_ptr<audio::Song> song;
    };

    bool isUnderWay() const { return m_run && !m_run->isOver() && m_run->phase() != Run::Phase::Modifiers; }
    void startAgain();
    void leave();
    void takeKey(int key);
    void takePad(PadButton button);
    void escape();
    void sound(audio::BuiltInSample sample);

    Result<Staged> stageLevel() const;
    void playLevel(bool isAutoplay);
    void skipLevel();
    void takeLevel(PlayMode::RunExit exit, const Play& play);
    void comeBack();
    void giveUp();
    void keepResult();

    // In run_screen_pages.cpp. Each page returns the index of the tile that starts with the focus.
    using Choice = std::pair<RunTile::Face, std::function<void()>>;
    void showPage(bool keepsFocus = false);
    void showAside(Aside aside);
    void addHeading(const QString& title, const QString& line, QRgb tint = colour::text);
    void addButtons(const std::vector<Choice>& buttons);
    void addCards(const std::vector<Choice>& cards, int left, int right);
    std::size_t fillPage();
    std::size_t fillModifiers();
    std::size_t fillReady();
    std::size_t fillRoutes();
    std::size_t fillShop();
    std::size_t fillEnd();
    std::size_t fillMenu();
    std::size_t fillBest();
    RunTile::Face faceOfCard(std::size_t index) const;
    void reroll();
    QString title() const;

    Editor& m_editor;
    PlayMode& m_mode;
    PlayScreen& m_playScreen;
    Doors m_doors;
    Plan m_plan;
    std::filesystem::path m_file;
    std::optional<BestList> m_best;
    std::optional<Run> m_run;
    std::vector<std::string> m_modifiers;
    Result<Staged> m_staged;
    /// Autoplay has helped, or a level was begun twice.
    bool m_isPractice = false;
    bool m_wasGivenUp = false;
    /// Once it is over: in the best list.
    Result<std::optional<std::size_t>> m_place;
    /// What the last choice gave.
    QString m_news;
    /// From when a level is left until play mode has gone.
    std::optional<PlayMode::RunExit> m_levelExit;

    Aside m_aside = Aside::None;
    RunPage* m_page = nullptr;
    bool m_usesGamepad = false;
    QDeadlineTimer m_deafness;
};

} // namespace tactus::runs
