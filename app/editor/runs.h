#pragma once

#include "app/editor/run_keeper.h"
#include "editor-core/runs/run_checks.h"
#include "widgets/editor/background_job.h"
#include "widgets/panels/deferred.h"

class QDockWidget;
class QMainWindow;

namespace tactus {

namespace runs {
class BalancePage;
class LoadoutPage;
class RunPanel;
class RunScreen;
} // namespace runs
class Playtests;

/// Runs in the window: the open one's panel, playing it, its balance report, and the playtest loadout.
/// A run stays open beside whichever chart is. None of its widgets is made until it is wanted.
class Runs : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Runs)

public:
    Runs(QMainWindow& window, Editor& editor, Banners& banners, Documents& documents, Playtests& playtests);
    ~Runs() override;

    void open(const std::filesystem::path& path);
    void openDemo();
    void askForNew();
    void close();
    /// Asks about edits that could not be saved. False if the user wants to go on with them.
    bool mayClose() { return m_keeper.mayClose(); }

    void focusPanel();
    /// Goes on with one that waits.
    void play();
    void showBalance();

    void chooseLoadout();
    void toggleLoadout();

    /// Null until a run is played.
    const runs::RunScreen* screen() const { return m_screen.get(); }
    bool isChecked() const { return m_isChecked; }

    /// A run has been opened.
    std::function<void()> onOpened;

private:
    /// Offers one if there is none.
    bool needRun();
    void makePanel();
    void makeScreen();
    void followRun();
    void showPanel();
    void check();
    runs::StandIn standIn() const;
    bool isOpen(const runs::Leg& leg) const;
    void openLevel(const std::filesystem::path& path, std::optional<Seconds> time);
    std::vector<std::string> takeOpenLevel();
    void showLoadout();

    QMainWindow& m_window;
    Editor& m_editor;
    Banners& m_banners;
    Documents& m_documents;
    Playtests& m_playtests;
    RunKeeper m_keeper{m_editor, m_banners, m_documents};

    std::unique_ptr<QDockWidget> m_dock;
    runs::RunPanel* m_panel = nullptr;
    std::unique_ptr<runs::RunScreen> m_screen;
    std::unique_ptr<runs::BalancePage> m_balance;
    std::unique_ptr<runs::LoadoutPage> m_loadout;

    std::vector<runs::RunProblem> m_problems;
    bool m_isChecked = false;
    /// Rises with each change, so that a stale check is dropped.
    std::uint64_t m_revision = 0;
    Deferred m_checking{[this] { check(); }, 300};
    BackgroundJob m_check;
};

} // namespace tactus
