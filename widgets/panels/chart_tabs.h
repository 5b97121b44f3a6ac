#pragma once

#include <QWidget>

class QTabBar;

namespace tactus {

class Editor;

/// The workspace's files by rising difficulty; those without a rating come last.
std::vector<std::size_t> filesInTabOrder(const Editor& editor);

/// A tab for each difficulty of the open set. It hides for a game that has no sets.
class ChartTabs : public QWidget {
public:
    /// The actions go in the menu of its "add" button, and `remover` in a tab's own.
    ChartTabs(Editor& editor, const QList<QAction*>& adders, QAction* remover);

private:
    void refresh();
    void showMenu(QPoint position, QAction* remover);

    Editor& m_editor;
    QTabBar* m_tabs;
    /// By tab.
    std::vector<std::size_t> m_files;
};

} // namespace tactus
