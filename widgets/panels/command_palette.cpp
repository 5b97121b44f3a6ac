#include "widgets/panels/command_palette.h"

#include "widgets/look/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace tactus {
namespace {

/// Lower is better; absent if some word of the query is nowhere in the action.
std::optional<int> rankOf(const QAction& action, const QString& query) {
    const QString all = action.text() + ' ' + action.data().toString() + ' ' + action.statusTip();
    bool isAllInName = true;
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        if (!all.contains(word, Qt::CaseInsensitive)) return std::nullopt;
        isAllInName = isAllInName && action.text().contains(word, Qt::CaseInsensitive);
    }
    const int closeness = action.text().startsWith(query.trimmed(), Qt::CaseInsensitive) ? 0
                          : isAllInName                                                  ? 1
                                                                                         : 2;
    return action.isEnabled() ? closeness : closeness + 3;
}

} // namespace

CommandPalette::CommandPalette(QWidget& window)
    : QFrame(&window, Qt::Popup), m_query(new QLineEdit), m_list(new QTreeWidget) {
    setObjectName("palette");
    setStyleSheet("#palette { border: 1px solid " + QColor(colour::accent).name() + "; }");
    m_query->setPlaceholderText(tr("Type a command"));
    m_query->setTextMargins(4, 4, 4, 4);
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_query);
    column->addWidget(m_list);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::open(const QList<QAction*>& actions) {
    m_actions = actions;
    m_query->clear();
    filter();
    resize(600, 420);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 80)));
    show();
    m_query->setFocus();
}

void CommandPalette::filter() {
    const QString query = m_query->text();
    m_shown.clear();
    for (QAction* action : m_actions) {
        if (action->isVisible() && rankOf(*action, query)) m_shown.push_back(action);
    }
    std::ranges::stable_sort(m_shown, {}, [&](const QAction* action) { return rankOf(*action, query); });

    m_list->clear();
    for (const QAction* action : m_shown) {
        auto* item = new QTreeWidgetItem(m_list, {action->text(), action->data().toString(),
                                                  action->shortcut().toString(QKeySequence::NativeText)});
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        item->setForeground(1, QColor(colour::dimText));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(!action->isEnabled());
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    QAction* action = m_shown.value(m_list->currentIndex().row());
    if (action == nullptr || !action->isEnabled()) return;
    close();
    action->trigger();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int row = m_list->currentIndex().row();
    const int last = m_list->topLevelItemCount() - 1;
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: runCurrent(); break;
    case Qt::Key_Up: m_list->setCurrentItem(m_list->topLevelItem(std::max(row - 1, 0))); break;
    case Qt::Key_Down: m_list->setCurrentItem(m_list->topLevelItem(std::min(row + 1, last))); break;
    default: QFrame::keyPressEvent(event);
    }
}

} // namespace tactus
