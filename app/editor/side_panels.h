#pragma once

#include "app/editor/actions/action.h"

#include <QTabWidget>

namespace tactus {

namespace arrows {
class PatternsPanel;
class PresetSection;
} // namespace arrows
namespace osu {
class TimingPanel;
}
class ActionSet;
class Inspector;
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
    arrows::PatternsPanel* m_patterns = nullptr;
    arrows::PresetSection* m_preset = nullptr;
    QWidget* m_problems;
    QWidget* m_plays;
    QWidget* m_history;
    SoundPanel* m_sound;
};

} // namespace tactus
