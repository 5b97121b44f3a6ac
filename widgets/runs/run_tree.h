#pragma once

#include "editor-core/runs/plan_edits.h"
#include "editor-core/runs/run_checks.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace tactus::runs {

/// A plan's stages and levels, with each problem under what it is about.
class RunTree : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(RunTree)

public:
    RunTree();

    /// `isOpen` says which level is in the timeline.
    void showPlan(const Plan& plan, const std::vector<RunProblem>& problems, Spot current,
                  const std::function<bool(const Leg&)>& isOpen);

    /// Of the current row. A problem's is that of what it is about.
    Spot spot() const;
    void setSpot(Spot spot);
    /// Where in its level the current row's problem is.
    std::optional<Seconds> time() const;

private:
    struct Row {
        Spot spot;
        std::optional<Seconds> time;
    };

    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, Row row);
    void addProblem(QTreeWidgetItem* parent, Spot spot, const RunProblem& problem);

    std::map<const QTreeWidgetItem*, Row> m_rows;
};

} // namespace tactus::runs
