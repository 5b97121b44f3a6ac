#pragma once

#include "widgets/play/play_log.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace tactus {

class Editor;
class RowList;

/// What the plays found, and what testers and reviewers wrote, by tester. Its focus goes to the field that
/// answers the current note.
class PlaysPanel : public QWidget {
    Q_OBJECT

public:
    PlaysPanel(Editor& editor, QAction* pasteReview, QAction* copyReply);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QString heading;
        QString text;
    };

    void refresh();
    void listTesters();
    void showCurrentNote();
    void keepAnswer();
    void choose(int row);
    std::optional<std::size_t> noteAt(int row) const;
    const PlayMark* mishapAt(int row) const;
    Row rowOf(const LoggedNote& note) const;
    QVariant rowData(int row, int role) const;

    Editor& m_editor;
    QComboBox* m_testers;
    QLabel* m_progress;
    RowList* m_list;
    QLineEdit* m_answer;
    /// The answers, by question. The notes follow them, and then the misses.
    std::vector<Row> m_answers;
    std::vector<const PlayMark*> m_mishaps;
};

} // namespace tactus
