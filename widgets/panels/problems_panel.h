#pragma once

#include "widgets/panels/row_list.h"

namespace tactus {

class Editor;

/// What the checks found, each with its line and cause. A click goes to its place.
class ProblemsPanel : public RowList {
public:
    explicit ProblemsPanel(Editor& editor);

private:
    QVariant rowData(int row, int role) const;
    void goTo(int row);

    Editor& m_editor;
};

} // namespace tactus
