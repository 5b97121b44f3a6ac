#pragma once

#include "widgets/play/play_log.h"

#include <QWidget>

class QComboBox;

namespace tactus {

class Editor;
class RowList;

/// What the plays found, and what testers wrote, by tester.
class PlaysPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaysPanel(Editor& editor);

private:
    struct Row {
        QString heading;
        QString text;
    };

    void refresh();
    void listTesters();
    QVariant rowData(int row, int role) const;

    Editor& m_editor;
    QComboBox* m_testers;
    RowList* m_list;
    /// The answers, by question. The notes follow them, and then the misses.
    std::vector<Row> m_answers;
    std::vector<const PlayMark*> m_marks;
};

} // namespace tactus
