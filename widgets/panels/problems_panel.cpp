#include "widgets/panels/problems_panel.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/look/theme.h"
#include "widgets/panels/row_list.h"
#include "widgets/timeline/chart_view.h"

#include <QComboBox>
#include <QPushButton>

namespace tactus {

ProblemsPanel::ProblemsPanel(Editor& editor)
    : m_editor(editor), m_filter(new QComboBox), m_scope(new QComboBox),
      m_list(new RowList([this](int row, int role) { return rowData(row, role); })) {
    m_filter->setObjectName("problemFilter");
    m_filter->setAccessibleName(tr("Which problems to show"));
    m_filter->addItems({tr("All"), tr("Errors"), tr("Warnings"), tr("Dismissed")});
    m_scope->setObjectName("problemScope");
    m_scope->setAccessibleName(tr("Whose problems to show"));
    m_scope->addItems({tr("This difficulty"), tr("The whole set")});
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->showAsEntries();

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(8, 0, 8, 0);
    for (QComboBox* const box : {m_filter, m_scope}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        filters->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            m_chosen.reset();
            m_editor.problems().setWatchesAll(m_scope->currentIndex() == 1);
            refresh();
        });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 4);
    column->setSpacing(4);
    column->addLayout(filters);
    column->addWidget(m_list);
    makeButtons();

    connect(m_list, &RowList::chosen, this, &ProblemsPanel::choose);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_chosen = current();
        showButtons();
    });
    connect(&editor.problems(), &ProblemWatcher::changed, this, &ProblemsPanel::refresh);
    connect(&editor, &Editor::opened, this, [this] { m_chosen.reset(); });
    connect(&editor.problems(), &ProblemWatcher::steppedTo, this, [this](std::size_t index) {
        const auto row =
            std::ranges::find(m_rows, &m_editor.problems().findings().problems[index], &Row::problem);
        if (row != m_rows.end())
            m_list->setCurrentIndex(m_list->model()->index(int(row - m_rows.begin()), 0));
    });
    refresh();
}

void ProblemsPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(4);
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
    const auto button = [&](const char* name, const QString& text, const QString& help,
                            const std::function<void(const FileProblem&)>& act) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setToolTip(help);
        made->setFocusPolicy(Qt::TabFocus);
        // Narrower than a dialog's buttons, so that four fit.
        made->setMinimumWidth(40);
        row->addWidget(made);
        connect(made, &QPushButton::clicked, this, [this, act] { act(current().value_or(FileProblem{})); });
        return made;
    };
    ProblemWatcher* const watcher = &m_editor.problems();
    m_fix = button("fix", tr("Fix"), {}, [this](const FileProblem& one) { fixProblems(m_editor, {one}); });
    m_fixAll = button("fixAll", {}, tr("Every listed problem of this rule that has a fix, as one step"),
                      [this](const FileProblem&) {
                          std::vector<FileProblem> all;
                          for (const auto& [file, problem] : fixableAlike()) all.push_back({file, *problem});
                          fixProblems(m_editor, all);
                      });
    m_dismiss =
        button("dismiss", tr("Dismiss"), tr("Hides this problem; the list of dismissed ones brings it back"),
               [=](const FileProblem& one) { watcher->dismiss(one.file, one.problem); });
    m_dismissRule =
        button("dismissRule", tr("Dismiss rule"), tr("Hides every problem of this rule, now and later"),
               [=](const FileProblem& one) { watcher->dismissRule(one.problem.rule); });
    m_bringBack =
        button("bringBack", tr("Bring back"), tr("With the rest of its rule, if that was dismissed"),
               [=](const FileProblem& one) { watcher->bringBack(one.file, one.problem); });
    m_bringAllBack = button("bringAllBack", tr("Bring all back"), {},
                            [=](const FileProblem&) { watcher->bringAllBack(); });
}

ProblemsPanel::Filter ProblemsPanel::filter() const {
    return Filter(m_filter->currentIndex());
}

bool ProblemsPanel::showsSet() const {
    return m_scope->currentIndex() == 1 && m_editor.workspace().files().size() > 1;
}

void ProblemsPanel::listRows() {
    const std::size_t active = m_editor.workspace().activeIndex();
    // What is wrong with the whole set is found in each difficulty.
    const std::size_t fileCount = m_editor.workspace().files().size();
    const auto rowsOf = [&](std::vector<Problem> Findings::*list) {
        std::map<std::string_view, std::set<std::size_t>> finders;
        for (std::size_t file = 0; showsSet() && file < fileCount; ++file) {
            for (const Problem& problem : m_editor.problems().findingsOf(file).*list) {
                if (!problem.time && (!problem.fix || problem.fix->setting))
                    finders[problem.message].insert(file);
            }
        }
        std::vector<Row> rows;
        for (std::size_t file = 0; file < fileCount; ++file) {
            if (file != active && !showsSet()) continue;
            for (const Problem& problem : m_editor.problems().findingsOf(file).*list) {
                if (filter() == (problem.severity == Severity::Error ? Filter::Warnings : Filter::Errors))
                    continue;
                const auto found = finders.find(problem.message);
                if (file == 0 || found == finders.end() || found->second.size() < fileCount)
                    rows.push_back({file, &problem});
            }
        }
        return rows;
    };
    m_rows = rowsOf(filter() == Filter::Dismissed ? &Findings::dismissed : &Findings::problems);
    if (filter() == Filter::Dismissed) return;
    const std::vector<Row> last = rowsOf(&Findings::leftForLast);
    m_leftForLastCount = last.size();
    if (!last.empty()) m_rows.emplace_back();
    if (m_showsLeftForLast) m_rows.insert(m_rows.end(), last.begin(), last.end());
}

void ProblemsPanel::refresh() {
    const std::optional<FileProblem> chosen = m_chosen;
    const int wasAt = m_list->currentIndex().row();
    listRows();
    m_list->setEmptyText(filter() == Filter::Dismissed ? tr("Nothing is dismissed.")
                                                       : tr("No problems found."));
    m_list->setRowCount(int(m_rows.size()));
    m_scope->setVisible(m_editor.workspace().files().size() > 1);
    const std::size_t count = m_editor.problems().findings().dismissed.size();
    m_filter->setItemText(int(Filter::Dismissed),
                          count == 0 ? tr("Dismissed") : tr("Dismissed (%1)").arg(count));

    // Once a problem is mended, the next takes its place.
    if (chosen && !m_rows.empty()) {
        const auto same = std::ranges::find_if(m_rows, [&](const Row& row) {
            return row.problem != nullptr && row.file == chosen->file &&
                   row.problem->line == chosen->problem.line && row.problem->rule == chosen->problem.rule &&
                   row.problem->time == chosen->problem.time;
        });
        setCurrentRow(same != m_rows.end() ? int(same - m_rows.begin())
                                           : std::min(wasAt, int(m_rows.size()) - 1));
    }
    showButtons();
}

void ProblemsPanel::setCurrentRow(int row) {
    // The list stays scrolled where the user has it.
    m_list->setAutoScroll(false);
    m_list->setCurrentIndex(m_list->model()->index(row, 0));
    m_list->setAutoScroll(true);
}

std::optional<FileProblem> ProblemsPanel::current() const {
    const auto row = std::size_t(m_list->currentIndex().row());
    if (row >= m_rows.size() || m_rows[row].problem == nullptr) return std::nullopt;
    return FileProblem{m_rows[row].file, *m_rows[row].problem};
}

std::vector<ProblemsPanel::Row> ProblemsPanel::fixableAlike() const {
    std::vector<Row> alike;
    if (const std::optional<FileProblem> one = current())
        std::ranges::copy_if(m_rows, std::back_inserter(alike), [&](const Row& row) {
            return row.problem != nullptr && row.problem->fix && row.problem->rule == one->problem.rule;
        });
    return alike;
}

void ProblemsPanel::showButtons() {
    const std::optional<FileProblem> one = current();
    const bool showsDismissed = filter() == Filter::Dismissed;
    const std::size_t alike = fixableAlike().size();
    for (QPushButton* const button : {m_fix, m_fixAll, m_dismiss, m_dismissRule})
        button->setVisible(!showsDismissed);
    for (QPushButton* const button : {m_bringBack, m_bringAllBack}) button->setVisible(showsDismissed);
    for (QPushButton* const button : {m_dismiss, m_dismissRule, m_bringBack})
        button->setEnabled(one.has_value());
    m_bringAllBack->setEnabled(!m_rows.empty());
    m_fix->setEnabled(one && one->problem.fix);
    m_fix->setToolTip(m_fix->isEnabled() ? asRichText(qString(one->problem.fix->label)) : QString());
    m_fixAll->setEnabled(alike > 1);
    m_fixAll->setText(alike > 1 ? tr("Fix all %1").arg(alike) : tr("Fix all"));
}

QString ProblemsPanel::headingOf(const Row& row) const {
    const Chart& chart = *m_editor.workspace().files()[row.file].chart;
    QStringList parts;
    if (showsSet()) parts << qString(m_editor.view().titleOf(chart));
    if (row.problem->time) parts << qString(m_editor.clockAt(*row.problem->time));
    parts << qString(row.problem->rule);
    if (const std::size_t number = chart.document().lineNumber(row.problem->line))
        parts << tr("line %1").arg(number);
    return parts.join(" · ");
}

QVariant ProblemsPanel::rowData(int row, int role) const {
    const Problem* const problem = m_rows[row].problem;
    if (problem == nullptr) {
        if (role == Qt::DecorationRole)
            return icon(m_showsLeftForLast ? "chevron-down" : "chevron-right", colour::accent);
        if (role == RowList::headingRole) return tr("Before the set is finished");
        return role == Qt::DisplayRole ? qString(counted(m_leftForLastCount, "thing") + " left to do")
                                       : QVariant();
    }
    const bool isError = problem->severity == Severity::Error;
    if (role == Qt::DecorationRole)
        return isError ? icon("x-octagon-fill", colour::error)
                       : icon("exclamation-triangle-fill", colour::warning);
    if (role == RowList::headingRole) return headingOf(m_rows[row]);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) return {};
    const QString text =
        qString(sentenceOf(*problem) + (problem->fix ? "\nFix: " + problem->fix->label : ""));
    if (role == Qt::DisplayRole) return text;
    const QString whole =
        (isError ? tr("Error") : tr("Warning")) + " · " + headingOf(m_rows[row]) + '\n' + text;
    return role == Qt::ToolTipRole ? asRichText(whole).replace('\n', "<br>") : whole;
}

void ProblemsPanel::choose(int row) {
    if (m_rows[row].problem != nullptr) {
        visitProblem(m_editor, {m_rows[row].file, *m_rows[row].problem});
        return;
    }
    m_showsLeftForLast = !m_showsLeftForLast;
    refresh();
    m_list->scrollTo(m_list->model()->index(row, 0), QAbstractItemView::PositionAtTop);
}

} // namespace tactus
