#pragma once

#include "widgets/editor/problem_commands.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace tactus {

class RowList;

/// What the checks found, each with its line and cause. A click goes to its place, and the buttons
/// below fix or dismiss it.
class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Editor& editor);

private:
    enum class Filter { All, Errors, Warnings, Dismissed };

    struct Row {
        std::size_t file = 0;
        /// Into the watcher's findings; null for the heading of what is left for last.
        const Problem* problem = nullptr;
    };

    void makeButtons();
    Filter filter() const;
    bool showsSet() const;
    void refresh();
    void listRows();
    QVariant rowData(int row, int role) const;
    QString headingOf(const Row& row) const;
    void choose(int row);
    void setCurrentRow(int row);
    void showButtons();
    std::optional<FileProblem> current() const;
    /// The listed problems of the current one's rule that have a fix.
    std::vector<Row> fixableAlike() const;

    Editor& m_editor;
    QComboBox* m_filter;
    QComboBox* m_scope;
    RowList* m_list;
    QPushButton* m_fix = nullptr;
    QPushButton* m_fixAll = nullptr;
    QPushButton* m_dismiss = nullptr;
    QPushButton* m_dismissRule = nullptr;
    QPushButton* m_bringBack = nullptr;
    QPushButton* m_bringAllBack = nullptr;
    std::vector<Row> m_rows;
    /// As it was last chosen, to find it again after the next check.
    std::optional<FileProblem> m_chosen;
    std::size_t m_leftForLastCount = 0;
    bool m_showsLeftForLast = false;
};

} // namespace tactus
