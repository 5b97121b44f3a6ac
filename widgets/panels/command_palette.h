#pragma once

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace tactus {

/// Finds an action by a few letters of its name, and runs it.
class CommandPalette : public QFrame {
public:
    explicit CommandPalette(QWidget& window);

    /// Each action's data is the name of its menu.
    void open(const QList<QAction*>& actions);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void runCurrent();

    QLineEdit* m_query;
    QTreeWidget* m_list;
    QList<QAction*> m_actions;
    QList<QAction*> m_shown;
};

} // namespace tactus
