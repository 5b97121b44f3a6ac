#include "widgets/panels/row_list.h"

#include "widgets/look/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace tactus {

class RowList::Model final : public QAbstractListModel {
public:
    Model(RowData rowData, QObject* parent) : QAbstractListModel(parent), m_data(std::move(rowData)) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override { return m_data(index.row(), role); }

    void setCount(int count) {
        beginResetModel();
        m_count = count;
        endResetModel();
    }

private:
    RowData m_data;
    int m_count = 0;
};

RowList::RowList(RowData rowData) : m_model(new Model(std::move(rowData), this)) {
    setModel(m_model);
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setResizeMode(QListView::Adjust);
    const auto choose = [this](const QModelIndex& index) { emit chosen(index.row()); };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

void RowList::setRowCount(int count) {
    const int scrolled = verticalScrollBar()->value();
    m_model->setCount(count);
    if (scrolled == 0) return;
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void RowList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model->rowCount({}) > 0) return;
    QPainter painter(viewport());
    painter.setPen(QColor(colour::dimText));
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace tactus
