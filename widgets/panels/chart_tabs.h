#pragma once

#include <QWidget>

class QTabBar;

namespace tactus {

class Editor;

/// A tab for each difficulty of the open set. It hides for a game that has no sets.
class ChartTabs : public QWidget {
public:
    /// The actions go in the menu of its "add" button.
    ChartTabs(Editor& editor, const QList<QAction*>& adders);

private:
    void refresh();

    Editor& m_editor;
    QTabBar* m_tabs;
};

} // namespace tactus
