#pragma once

#include "app/editor/actions/action.h"

#include <QAction>

class QMainWindow;
class QMenu;

namespace tactus {

/// The action table made live in a window: menus and shortcuts, kept in step with the editor.
/// Each action's object name is its id.
class ActionSet : public QObject {
public:
    ActionSet(QMainWindow& window, Parts parts);

    const QList<QAction*>& all() const { return m_items; }
    QAction* named(std::string_view id) const;
    /// Offers what can be done to the selection.
    void showContextMenu(QPoint globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* makeItem(const Action& action);
    void addRecentMenu();
    void bindKeys();
    void refresh();
    QAction* actionByPlace(const QKeyEvent& key) const;

    QMainWindow& m_window;
    Parts m_parts;
    /// In the table's order.
    QList<QAction*> m_items;
    std::map<std::string_view, QMenu*> m_menus;
};

} // namespace tactus
