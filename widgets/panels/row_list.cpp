#include "widgets/panels/row_list.h"

#include "widgets/look/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tactus {
namespace {

class EntryDelegate final : public QStyledItemDelegate {
public:
    explicit EntryDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.lineSpacing();
        const QRect room = textArea({0, 0, m_list.viewport()->width(), 1000});
        const int text =
            m_list.uniformItemSizes()
                ? 3 * line
                : option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {100, line + text + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const int line = option.fontMetrics.lineSpacing();
        const QRect text = textArea(option.rect);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, QColor(colour::raised));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), QColor(colour::raised));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.left() + 9, text.top(), 13, line});
        painter->setPen(QColor(colour::dimText));
        painter->drawText(text, Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data(RowList::headingRole).toString(),
                                                        Qt::ElideRight, text.width()));
        painter->setPen(QColor(index.data(RowList::isDimRole).toBool() ? colour::dimText : colour::text));
        painter->drawText(text.adjusted(0, line, 0, 0), Qt::TextWordWrap, index.data().toString());
    }

private:
    static QRect textArea(const QRect& row) { return row.adjusted(30, 5, -6, -5); }

    const QListView& m_list;
};

} // namespace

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

void RowList::showAsEntries() {
    setItemDelegate(new EntryDelegate(*this));
    setWordWrap(true);
}

void RowList::setRowCount(int count) {
    // Measuring each row takes time, so in a long list all have one height.
    constexpr int mostMeasured = 150;
    setUniformItemSizes(!wordWrap() || count > mostMeasured);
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
