#include "app/editor/side_panels.h"

#include "app/editor/mapsets.h"
#include "app/editor/song_keeper.h"
#include "widgets/catch/timing_panel.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/sound_panel.h"
#include "widgets/timeline/timeline.h"

#include <QTabBar>

namespace tactus {

SidePanels::SidePanels(Editor& editor, Timeline& timeline, SongKeeper& songs, Mapsets& mapsets)
    : m_inspector(new Inspector(editor)), m_timing(new osu::TimingPanel(editor)),
      m_problems(new ProblemsPanel(editor)), m_history(new HistoryPanel(editor)),
      m_sound(new SoundPanel(editor.transport())) {
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setDrawBase(false);
    addTab(m_inspector, tr("Inspector"));
    addTab(m_timing, tr("Timing"));
    addTab(m_problems, tr("Problems"));
    addTab(m_history, tr("History"));
    addTab(m_sound, tr("Sound"));

    connect(m_inspector, &Inspector::finished, &timeline, qOverload<>(&QWidget::setFocus));
    const auto showTiming = [this, &editor] {
        setTabVisible(indexOf(m_timing), editor.view().game() == Game::Catch);
    };
    connect(&editor, &Editor::opened, this, showTiming);
    showTiming();
    connect(m_timing, &osu::TimingPanel::finished, &timeline, qOverload<>(&QWidget::setFocus));
    connect(m_inspector, &Inspector::pictureWanted, this, [&mapsets] { mapsets.askForBackground(); });
    connect(m_inspector, &Inspector::songWanted, &songs, &SongKeeper::choose);
    connect(tabBar(), &QTabBar::tabBarClicked, &timeline, qOverload<>(&QWidget::setFocus));
    connect(&editor.problems(), &ProblemWatcher::changed, this, [this, &editor] {
        const std::size_t count = editor.problems().findings().problems.size();
        const QString text =
            count == 0 ? tr("Problems") : tr("Problems %1").arg(count > 99 ? "99+" : QString::number(count));
        if (tabText(indexOf(m_problems)) != text) setTabText(indexOf(m_problems), text);
    });
}

void SidePanels::bringUp(Panel panel) {
    switch (panel) {
    case Panel::Timing: setCurrentWidget(m_timing); break;
    case Panel::Problems: setCurrentWidget(m_problems); break;
    case Panel::History: setCurrentWidget(m_history); break;
    case Panel::Sound: setCurrentWidget(m_sound); break;
    default:
        setCurrentWidget(m_inspector);
        panel == Panel::Settings ? m_inspector->focusSettings() : m_inspector->focusSelection();
    }
}

void SidePanels::startSound() {
    m_sound->startSound();
}

} // namespace tactus
