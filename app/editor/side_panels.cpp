#include "app/editor/side_panels.h"

#include "app/editor/action_set.h"
#include "app/editor/dialogs.h"
#include "app/editor/mapsets.h"
#include "app/editor/song_keeper.h"
#include "app/songs/songs.h"
#include "widgets/arrows/block_section.h"
#include "widgets/arrows/preset_section.h"
#include "widgets/catch/timing_panel.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/problems_panel.h"
#include "widgets/panels/sound_panel.h"
#include "widgets/panels/together_panel.h"
#include "widgets/patterns/patterns_panel.h"
#include "widgets/play/plays_panel.h"
#include "widgets/timeline/timeline.h"

#include <QTabBar>

namespace tactus {
namespace {

/// Qt leaves room for a text beside an icon that has none.
class SnugTabBar final : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override {
        const QSize usual = QTabBar::tabSizeHint(index);
        return tabText(index).isEmpty() ? QSize(iconSize().width() + 12, usual.height()) : usual;
    }
};

} // namespace

SidePanels::SidePanels(Editor& editor, Timeline& timeline, SongKeeper& songs, Mapsets& mapsets,
                       const ActionSet& actions)
    : m_inspector(new Inspector(editor)), m_timing(new osu::TimingPanel(editor)),
      m_problems(new ProblemsPanel(editor)),
      m_plays(new PlaysPanel(editor, actions.named("review.paste"), actions.named("review.reply"))),
      m_history(new HistoryPanel(editor)), m_sound(new SoundPanel(editor.transport())) {
    const ActionFinder actionNamed = std::bind_front(&ActionSet::named, &actions);
    const auto finished = [&timeline] { timeline.setFocus(); };
    m_patterns = new PatternsPanel(editor, actionNamed, timeline);
    m_together = new TogetherPanel(editor, actionNamed, finished);
    m_inspector->addSections(new arrows::BlockSection(editor, actionNamed),
                             arrows::makeSeedRow(editor, actionNamed, finished));
    const QString presetFilter = tr("Presets (*.toml)");
    m_preset = new arrows::PresetSection(
        editor, finished,
        [this, presetFilter](const std::filesystem::path& folder) {
            return askForFile(*window(), tr("Import a preset"), folder, presetFilter);
        },
        [this, presetFilter](const std::filesystem::path& file) {
            return askWhereToSave(*window(), tr("Export the preset"), file, presetFilter);
        });
    m_inspector->addLastSection(m_preset);

    setTabBar(new SnugTabBar);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    setIconSize({14, 14});
    tabBar()->setDrawBase(false);
    addTab(m_inspector, tr("Inspector"));
    addTab(m_timing, tr("Timing"));
    addTab(m_patterns, tr("Patterns"));
    addTab(m_problems, tr("Problems"));
    addTab(m_plays, tr("Plays"));
    // As icons, so that all tabs fit on a small screen.
    for (const auto& [panel, picture, name] :
         {std::tuple<QWidget*, const char*, QString>(m_history, "clock-history", tr("History")),
          {m_together, "layers-half", tr("Compare, merge and copy")},
          {m_sound, "volume-up-fill", tr("Sound")}}) {
        const int index = addTab(panel, icon(picture), {});
        setTabToolTip(index, name);
        tabBar()->setAccessibleTabName(index, name);
    }

    connect(m_inspector, &Inspector::finished, &timeline, qOverload<>(&QWidget::setFocus));
    const auto showTabsOfGame = [this, &editor] {
        setTabVisible(indexOf(m_timing), editor.view().game() == Game::Catch);
    };
    connect(&editor, &Editor::opened, this, showTabsOfGame);
    showTabsOfGame();
    connect(m_timing, &osu::TimingPanel::finished, &timeline, qOverload<>(&QWidget::setFocus));
    connect(m_inspector, &Inspector::pictureWanted, this, [&mapsets] { mapsets.askForBackground(); });
    connect(m_inspector, &Inspector::songWanted, &songs, &SongKeeper::choose);
    connect(tabBar(), &QTabBar::tabBarClicked, &timeline, qOverload<>(&QWidget::setFocus));
    editor.problems().setSoundReader(readSoundFacts);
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
    case Panel::Patterns: setCurrentWidget(m_patterns); break;
    case Panel::NewPattern:
        setCurrentWidget(m_patterns);
        m_patterns->askToSaveSelection();
        break;
    case Panel::Preset:
        setCurrentWidget(m_inspector);
        m_preset->focusChoice();
        m_inspector->scrollTo(m_preset);
        break;
    case Panel::Problems: setCurrentWidget(m_problems); break;
    case Panel::Plays: setCurrentWidget(m_plays); break;
    case Panel::Answer:
        setCurrentWidget(m_plays);
        m_plays->setFocus();
        break;
    case Panel::Together: setCurrentWidget(m_together); break;
    case Panel::History: setCurrentWidget(m_history); break;
    case Panel::Sound: setCurrentWidget(m_sound); break;
    case Panel::Calibration: m_sound->calibrate(); break;
    default:
        setCurrentWidget(m_inspector);
        panel == Panel::Settings ? m_inspector->focusSettings() : m_inspector->focusSelection();
    }
}

void SidePanels::startSound() {
    m_sound->startSound();
}

} // namespace tactus
