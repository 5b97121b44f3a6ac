#pragma once

#include "app/editor/actions/action.h"

#include <QTabWidget>

namespace tactus {

namespace arrows {
class PresetSection;
} // namespace arrows
namespace osu {
class TimingPanel;
}
class ActionSet;
class Inspector;
class PatternsPanel;
class SoundPanel;

/// The tabs under the preview.
class SidePanels : public QTabWidget {
public:
    SidePanels(Editor& editor, Timeline& timeline, SongKeeper& songs, Mapsets& mapsets,
               const ActionSet& actions);

    void bringUp(Panel panel);
    void startSound();

private:
    Inspector* m_inspector;
    osu::TimingPanel* m_timing;
    arrows::PresetSection* m_preset = nullptr;
    PatternsPanel* m_patterns = nullptr;
    QWidget* m_problems;
    QWidget* m_plays;
    QWidget* m_history;
    QWidget* m_together = nullptr;
    SoundPanel* m_sound;
};

} // namespace tactus
