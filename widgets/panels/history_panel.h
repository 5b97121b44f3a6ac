#pragma once

#include "widgets/panels/deferred.h"
#include "widgets/panels/row_list.h"

namespace tactus {

class Editor;

/// Every step, done or undone. A click goes to the state after it, and a right click compares
/// with that.
class HistoryPanel : public RowList {
public:
    explicit HistoryPanel(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QVariant rowData(int row, int role) const;
    void refresh();

    Editor& m_editor;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus
