#include "app/editor/runs.h"

#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "app/editor/memory.h"
#include "app/editor/playtests.h"
#include "app/songs/songs.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"
#include "widgets/play/test_loadout.h"
#include "widgets/runs/balance_page.h"
#include "widgets/runs/loadout_page.h"
#include "widgets/runs/run_panel.h"
#include "widgets/runs/run_screen.h"

#include <QDockWidget>
#include <QMainWindow>

namespace tactus {

Runs::Runs(QMainWindow& window, Editor& editor, Banners& banners, Documents& documents, Playtests& playtests)
    : m_window(window), m_editor(editor), m_banners(banners), m_documents(documents), m_playtests(playtests) {
    m_keeper.onChanged = [this] {
        // They name the levels by their places in the plan before.
        m_problems.clear();
        followRun();
        showPanel();
    };
    m_keeper.onFolderChanged = [this] { followRun(); };
    connect(&editor, &Editor::historyChanged, this, &Runs::followRun);
    connect(&editor, &Editor::opened, this, &Runs::showPanel);
    connect(&editor, &Editor::closing, this, [this] {
        if (m_balance) m_balance->uncover();
        if (m_loadout) m_loadout->uncover();
    });
    // Later, when it is known whether that is a tester's playtest.
    connect(&editor, &Editor::opened, this, &Runs::showLoadout, Qt::QueuedConnection);
    showLoadout();
}

Runs::~Runs() {
    // A field that loses the focus as it goes must not edit a run whose window has gone.
    if (m_dock)
        std::ranges::for_each(m_dock->findChildren<QWidget*>(),
                              [](QWidget* part) { part->blockSignals(true); });
}

void Runs::open(const std::filesystem::path& path) {
    const bool isAnother = m_keeper.file() == nullptr || !isSameFile(path, m_keeper.file()->path());
    if (isAnother && !m_keeper.open(path)) return;
    if (isAnother && m_screen) m_screen->drop();
    m_banners.withdraw("run.advice");
    // Work in hand stays, with no question asked.
    const std::vector<runs::Leg> legs = m_keeper.file()->plan().legs();
    if (!legs.empty() && !m_editor.workspace().isModified() &&
        std::ranges::none_of(legs, std::bind_front(&Runs::isOpen, this))) {
        if (const auto first = runs::levelPath(legs.front(), path)) m_documents.open(*first);
    }
    if (!isInDemo(path)) noteRecentFile(path);
    onOpened();
    m_panel->setWaiting(m_screen && m_screen->isWaiting());
}

void Runs::openDemo() {
    open(demoFolder() / "run.toml");
}

void Runs::askForNew() {
    const std::optional<std::filesystem::path> path = m_keeper.askWhere(tr("New run"));
    if (!path || !mayClose()) return;
    const runs::Plan plan{.stages = {runs::Stage()}};
    if (const Result<> saved = runs::savePlan(plan, *path); !saved)
        return m_banners.post("file.open",
                              {Banner::Tone::Error, tr("No run was made: %1").arg(qString(saved.error()))});
    m_keeper.close();
    open(*path);
    if (m_keeper.file() != nullptr) focusPanel();
}

void Runs::close() {
    if (!needRun() || !mayClose()) return;
    if (m_screen) m_screen->drop();
    m_keeper.close();
    m_window.setFocus();
}

bool Runs::needRun() {
    m_banners.withdraw("run.advice");
    if (m_keeper.file() != nullptr) return true;
    m_banners.post("run.advice", {Banner::Tone::News,
                                  tr("No run is open."),
                                  {{tr("Open the demo run"), [this] { openDemo(); }},
                                   {tr("New run…"), [this] { askForNew(); }},
                                   {tr("Open…"), [this] { m_documents.askToOpen(); }}}});
    return false;
}

void Runs::makePanel() {
    const auto askForLevels = [this] {
        const std::filesystem::path folder = m_keeper.file()->path().parent_path();
        std::vector<std::string> names;
        for (const auto& path :
             askForFiles(m_window, tr("Add levels to the run"), folder, tr("Levels (*.txt)")))
            names.push_back(nameFrom(folder, path));
        return names;
    };
    m_panel = new runs::RunPanel(
        {.change = [this](const runs::Plan& plan) { return m_keeper.change(plan); },
         .undo = [this] { m_keeper.undo(); },
         .redo = [this] { m_keeper.redo(); },
         .askForLevels = askForLevels,
         .takeOpenLevel = [this] { return takeOpenLevel(); },
         .isOpen = std::bind_front(&Runs::isOpen, this),
         .openLevel =
             [this](const runs::Leg& leg, std::optional<Seconds> time) {
                 const std::filesystem::path& home = m_keeper.file()->path();
                 openLevel(runs::levelPath(leg, home).value_or(home.parent_path() / leg.file), time);
             },
         .play = [this] { play(); },
         .showBalance = [this] { showBalance(); },
         .close = [this] { close(); },
         .finish = [this] { m_window.setFocus(); }});
    m_dock = std::make_unique<QDockWidget>(tr("Run"));
    m_dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    m_dock->setTitleBarWidget(new QWidget);
    m_dock->setWidget(m_panel);
    m_dock->toggleViewAction()->setVisible(false);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_dock.get());
    // Under any page that covers the window.
    m_dock->lower();
}

void Runs::showPanel() {
    const runs::PlanFile* file = m_keeper.file();
    if (file != nullptr && !m_dock) makePanel();
    if (m_dock) m_dock->setVisible(file != nullptr);
    if (file != nullptr) m_panel->showRun(*file, m_problems);
}

void Runs::focusPanel() {
    if (needRun()) m_panel->setFocus();
}

void Runs::followRun() {
    if (m_keeper.file() == nullptr) return;
    ++m_revision;
    m_isChecked = false;
    m_checking.request();
}

void Runs::check() {
    const runs::PlanFile* file = m_keeper.file();
    if (file == nullptr || m_check.isRunning()) return;
    m_check.start([plan = file->plan(), path = file->path(),
                   level = standIn()] { return runs::checkPlan(plan, path, level); },
                  [this, revision = m_revision](std::vector<runs::RunProblem> problems) {
                      if (revision != m_revision) return m_checking.request();
                      m_isChecked = true;
                      if (problems == m_problems) return;
                      m_problems = std::move(problems);
                      showPanel();
                  });
}

runs::StandIn Runs::standIn() const {
    const std::shared_ptr<const Chart> snapshot = m_editor.chart().snapshot();
    return {m_editor.workspace().active().path, std::dynamic_pointer_cast<const arrows::Level>(snapshot)};
}

bool Runs::isOpen(const runs::Leg& leg) const {
    const std::optional<std::filesystem::path> path = runs::levelPath(leg, m_keeper.file()->path());
    return path && isSameFile(*path, m_editor.workspace().active().path);
}

void Runs::openLevel(const std::filesystem::path& path, std::optional<Seconds> time) {
    const auto isShown = [&] { return isSameFile(path, m_editor.workspace().active().path); };
    if (!isShown()) m_documents.open(path);
    if (!isShown()) return;
    m_window.setFocus();
    if (time) m_editor.transport().seek(m_editor.snapped(*time));
}

std::vector<std::string> Runs::takeOpenLevel() {
    const Workspace& workspace = m_editor.workspace();
    if (m_editor.view().game() != Game::Arrows || workspace.package() != nullptr) {
        emit m_editor.said(tr("A run takes Violet Rush levels that are files of their own"));
        return {};
    }
    if (workspace.active().needsPath && !isInDemo(workspace.active().path) && !m_documents.save()) return {};
    return {nameFrom(m_keeper.file()->path().parent_path(), workspace.active().path)};
}

void Runs::makeScreen() {
    const auto songOf = [this](const std::filesystem::path& path, const Chart& level) {
        const std::shared_ptr<audio::Song>& heard = m_editor.transport().song();
        if (isSameFile(path, m_editor.workspace().active().path)) return heard;
        const std::optional<std::filesystem::path> song = findSong({.chart = level.snapshot(), .path = path});
        return !song ? nullptr : heard && isSameFile(*song, heard->path()) ? heard : audio::Song::open(*song);
    };
    m_screen = std::make_unique<runs::RunScreen>(
        m_editor, m_playtests.mode(), m_playtests.screen(), m_window,
        runs::RunScreen::Doors{
            .standIn = [this] { return standIn(); },
            .songOf = songOf,
            .edit = [this](const std::filesystem::path& path, Seconds time) { openLevel(path, time); },
            .left = [this] { m_panel->setWaiting(m_screen->isWaiting()); }});
}

void Runs::play() {
    if (!needRun()) return;
    // Which commits what is being typed.
    m_window.setFocus();
    if (!m_screen) makeScreen();
    if (m_screen->isWaiting()) return m_screen->resume();
    const runs::PlanFile& file = *m_keeper.file();
    const std::vector<runs::Leg> legs = file.plan().legs();
    const auto missing =
        std::ranges::find_if(legs, [&](const runs::Leg& leg) { return !runs::levelPath(leg, file.path()); });
    if (legs.empty() || missing != legs.end())
        return m_banners.post(
            "run.advice",
            {Banner::Tone::Error,
             legs.empty() ? tr("The run has no levels yet. Add some in its panel.")
                          : tr("The run cannot be played: %1 is not there.").arg(qString(missing->file))});
    m_screen->start(file.plan(), file.path(), {dataFolder("runs"), file.path()});
}

void Runs::showBalance() {
    if (!needRun()) return;
    m_window.setFocus();
    m_editor.cancelGesture();
    m_editor.transport().pause();
    if (!m_balance) m_balance = std::make_unique<runs::BalancePage>(m_window);
    m_balance->open(m_keeper.file()->plan(), m_keeper.file()->path(), standIn());
}

void Runs::chooseLoadout() {
    m_editor.transport().pause();
    if (!m_loadout) {
        m_loadout =
            std::make_unique<runs::LoadoutPage>(m_window, [this](const Loadout& loadout, bool playsNow) {
                setTestLoadout(loadout);
                isOn(PlayOption::Loadout) ? showLoadout() : toggleLoadout();
                if (playsNow) m_playtests.mode().play(PlayMode::Start::Playhead);
            });
    }
    m_loadout->open(testLoadout());
}

void Runs::toggleLoadout() {
    toggle(PlayOption::Loadout);
    showLoadout();
    emit m_editor.optionsChanged();
}

void Runs::showLoadout() {
    if (!m_playtests.mode().usesLoadout()) return m_banners.withdraw("loadout");
    m_banners.post("loadout", {Banner::Tone::News,
                               tr("Tests are played with %1.").arg(loadoutText(testLoadout())),
                               {{tr("Turn off"), [this] { toggleLoadout(); }},
                                {tr("Change…"), [this] { chooseLoadout(); }}}});
}

} // namespace tactus
