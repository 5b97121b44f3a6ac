#include "widgets/panels/problems_panel.h"

#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tactus {
namespace {

constexpr int placeRole = Qt::UserRole;

/// The place on one line, and the cause wrapped below it.
class ProblemDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, 4 * option.fontMetrics.lineSpacing() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const int line = option.fontMetrics.lineSpacing();
        const QRect text = option.rect.adjusted(30, 5, -6, -5);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, QColor(colour::raised));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), QColor(colour::raised));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.left() + 9, text.top(), 13, line});
        painter->setPen(QColor(colour::dimText));
        painter->drawText(text, Qt::TextSingleLine, index.data(placeRole).toString());
        painter->setPen(QColor(colour::text));
        painter->drawText(text.adjusted(0, line, 0, 0), Qt::TextWordWrap, index.data().toString());
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(Editor& editor)
    : RowList([this](int row, int role) { return rowData(row, role); }), m_editor(editor) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setEmptyText(tr("No problems found."));
    setItemDelegate(new ProblemDelegate(this));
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
    if (role != placeRole) return {};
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
