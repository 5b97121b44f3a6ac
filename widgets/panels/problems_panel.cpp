#include "widgets/panels/problems_panel.h"

#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/look/theme.h"

namespace tactus {

ProblemsPanel::ProblemsPanel(Editor& editor)
    : RowList([this](int row, int role) { return rowData(row, role); }), m_editor(editor) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setEmptyText(tr("No problems found."));
    showAsEntries();
    connect(this, &RowList::chosen, this, &ProblemsPanel::goTo);
    connect(&editor.problems(), &ProblemWatcher::changed, this,
            [this] { setRowCount(int(m_editor.problems().findings().problems.size())); });
}

QVariant ProblemsPanel::rowData(int row, int role) const {
    const Problem& problem = m_editor.problems().findings().problems[row];
    const bool isError = problem.severity == Severity::Error;
    if (role == Qt::DisplayRole) return qString(problem.message);
    if (role == Qt::ToolTipRole)
        return asRichText(qString(fmt::format("{} [{}]", problem.message, problem.rule)));
    if (role == Qt::DecorationRole)
        return isError ? icon("x-octagon-fill", colour::error)
                       : icon("exclamation-triangle-fill", colour::warning);
    if (role != headingRole) return {};
    QString place = isError ? tr("Error") : tr("Warning");
    if (const std::size_t number = m_editor.chart().document().lineNumber(problem.line))
        place += tr(" · line %1").arg(number);
    if (problem.time) place += " · " + qString(m_editor.clockAt(*problem.time));
    return place;
}

void ProblemsPanel::goTo(int row) {
    const Problem problem = m_editor.problems().findings().problems[row];
    m_editor.cancelGesture();
    if (m_editor.chart().isEvent(problem.line)) m_editor.select({problem.line});
    if (problem.time) m_editor.transport().seek(*problem.time);
}

} // namespace tactus
