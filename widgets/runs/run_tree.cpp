#include "widgets/runs/run_tree.h"

#include "widgets/look/theme.h"

#include <QScrollBar>

namespace tactus::runs {

RunTree::RunTree() {
    setObjectName("run tree");
    setAccessibleName(tr("Stages and levels"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setStyleSheet("QTreeView::branch { image: none; }");
    setIndentation(12);
    setIconSize({14, 14});
    setWordWrap(true);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
}

QTreeWidgetItem* RunTree::addRow(QTreeWidgetItem* parent, const QString& text, Row row) {
    auto* item = new QTreeWidgetItem(parent, {text.simplified()});
    item->setToolTip(0, asRichText(text));
    item->setSizeHint(0, {0, fontMetrics().height() + 8});
    m_rows[item] = row;
    return item;
}

void RunTree::addProblem(QTreeWidgetItem* parent, Spot spot, const RunProblem& problem) {
    constexpr int textWidth = 200;
    const bool isError = problem.severity == Severity::Error;
    const QRgb tint = isError ? colour::error : colour::warning;
    QTreeWidgetItem* item = addRow(parent, qString(problem.message), {spot, problem.time});
    item->setIcon(0, icon(isError ? "x-octagon-fill" : "exclamation-triangle-fill", tint));
    item->setForeground(0, QColor(tint));
    item->setSizeHint(
        0, {0, fontMetrics().boundingRect(0, 0, textWidth, 0, Qt::TextWordWrap, item->text(0)).height() + 6});
}

void RunTree::showPlan(const Plan& plan, const std::vector<RunProblem>& problems, Spot current,
                       const std::function<bool(const Leg&)>& isOpen) {
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_rows.clear();
    QFont bold = font();
    bold.setBold(true);
    const auto add = [&](QTreeWidgetItem* parent, const QString& text, Spot spot, const auto& isAbout) {
        QTreeWidgetItem* item = addRow(parent, text, {spot});
        for (const RunProblem& problem : problems | std::views::filter(isAbout))
            addProblem(item, spot, problem);
        return item;
    };

    add(invisibleRootItem(), tr("Title and start"), {}, [](const RunProblem& problem) {
        return !problem.leg && problem.line == 0;
    })->setIcon(0, icon("card-head-start", colour::dimText));
    const std::vector<Leg> legs = plan.legs();
    std::size_t leg = 0;
    for (std::size_t index = 0; index < plan.stages.size(); ++index) {
        const Stage& stage = plan.stages[index];
        QTreeWidgetItem* heading =
            add(invisibleRootItem(),
                stage.name.empty() ? tr("Stage %1").arg(index + 1)
                                   : tr("Stage %1: %2").arg(QString::number(index + 1), qString(stage.name)),
                {Spot::Kind::Stage, index},
                [&](const RunProblem& problem) { return !problem.leg && problem.line == stage.line; });
        heading->setFont(0, bold);
        for (std::size_t place = 0; leg < legs.size() && legs[leg].stage == index; ++leg, ++place) {
            const bool isBoss = legs[leg].isBoss;
            const bool isInTimeline = isOpen(legs[leg]);
            QTreeWidgetItem* item =
                add(heading, tr("%1 · %2").arg(qString(legs[leg].label), qString(legs[leg].file)),
                    isBoss ? Spot{Spot::Kind::Boss, index} : Spot{Spot::Kind::Level, index, place},
                    [&](const RunProblem& problem) { return problem.leg == leg; });
            item->setIcon(0, icon(isInTimeline ? "pencil-fill"
                                  : isBoss     ? "fire"
                                               : "music-note-beamed",
                                  isBoss ? colour::error : colour::accent));
            if (isInTimeline) item->setData(0, Qt::AccessibleDescriptionRole, tr("Open in the timeline"));
        }
    }
    expandAll();
    verticalScrollBar()->setValue(scrolled);
    setSpot(current);
}

void RunTree::setSpot(Spot spot) {
    QTreeWidgetItemIterator item(this);
    while (*item != nullptr && m_rows.at(*item).spot != spot) ++item;
    setCurrentItem(*item != nullptr ? *item : topLevelItem(0));
}

Spot RunTree::spot() const {
    return m_rows.contains(currentItem()) ? m_rows.at(currentItem()).spot : Spot{};
}

std::optional<Seconds> RunTree::time() const {
    return m_rows.contains(currentItem()) ? m_rows.at(currentItem()).time : std::nullopt;
}

} // namespace tactus::runs
