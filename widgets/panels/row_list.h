#pragma once

#include <QListView>

#include <functional>

namespace tactus {

/// A list that asks for a row only when it shows it, so a million rows cost what ten do.
class RowList : public QListView {
    Q_OBJECT

public:
    using RowData = std::function<QVariant(int row, int role)>;

    explicit RowList(RowData rowData);

    static constexpr int headingRole = Qt::UserRole;
    static constexpr int isDimRole = Qt::UserRole + 1;
    /// Each row as an icon, a heading on one line, and its text wrapped below that.
    void showAsEntries();

    /// Also has every row asked for again. The list stays scrolled where it is.
    void setRowCount(int count);
    /// Shown while there are no rows.
    void setEmptyText(QString text) { m_emptyText = std::move(text); }

signals:
    /// By a click, or by Enter.
    void chosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    Model* m_model;
    QString m_emptyText;
};

} // namespace tactus
