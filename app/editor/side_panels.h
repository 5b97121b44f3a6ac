#pragma once

#include "app/editor/actions/action.h"

#include <QTabWidget>

namespace tactus {

class Inspector;
class SoundPanel;

/// The tabs under the preview.
class SidePanels : public QTabWidget {
public:
    SidePanels(Editor& editor, Timeline& timeline, SongKeeper& songs);

    void bringUp(Panel panel);
    void startSound();

private:
    Inspector* m_inspector;
    QWidget* m_problems;
    QWidget* m_history;
    SoundPanel* m_sound;
};

} // namespace tactus
