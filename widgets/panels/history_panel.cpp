#include "widgets/panels/history_panel.h"

#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace tactus {

HistoryPanel::HistoryPanel(Editor& editor)
    : RowList([this](int row, int role) { return rowData(row, role); }), m_editor(editor) {
    setObjectName("history");
    setAccessibleName(tr("History"));
    connect(this, &RowList::chosen, this, [&editor](int row) { editor.travelTo(row); });
    m_refresh.after(editor, &Editor::historyChanged);
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HistoryPanel::mousePressEvent(QMouseEvent* event) {
    // The marked row stays the present step.
    if (event->button() == Qt::LeftButton) RowList::mousePressEvent(event);
}

void HistoryPanel::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex step =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!step.isValid()) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Compare with this step"), this,
                    [this, row = step.row()] { m_editor.comparison().compareWithStep(row); });
    menu->popup(event->globalPos());
}

QVariant HistoryPanel::rowData(int row, int role) const {
    const History& history = m_editor.workspace().history();
    if (row > std::ssize(history.steps())) return {};
    const bool isUndone = std::size_t(row) > history.doneCount();
    switch (role) {
    case Qt::DisplayRole: return row == 0 ? tr("As opened") : qString(history.steps()[row - 1].name);
    case Qt::ForegroundRole: return QColor(isUndone ? colour::dimText : colour::text);
    case Qt::SizeHintRole: return QSize(100, fontMetrics().height() + 8);
    case Qt::FontRole: {
        QFont style = font();
        style.setItalic(isUndone);
        return style;
    }
    default: return {};
    }
}

void HistoryPanel::refresh() {
    if (!isVisible()) return;
    const History& history = m_editor.workspace().history();
    setRowCount(int(history.steps().size()) + 1);
    setCurrentIndex(model()->index(int(history.doneCount()), 0));
    scrollTo(currentIndex());
}

} // namespace tactus
