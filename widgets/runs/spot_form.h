#pragma once

#include "editor-core/runs/plan_edits.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QFormLayout;

namespace tactus::runs {

/// The settings of one part of a plan: the run itself, a stage or a level.
class SpotForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SpotForm)

public:
    /// Hears the whole plan with the edit made.
    explicit SpotForm(std::function<void(const Plan&)> change);

    void showSpot(Plan plan, Spot spot);

private:
    struct Row {
        QWidget* control = nullptr;
        Spot::Kind kind = Spot::Kind::Run;
        std::function<void()> refresh;
    };

    Stage& stage() { return m_plan.stages[m_spot.stage]; }
    void addRow(const QString& name, const QString& label, Row row);
    void addText(const QString& name, const QString& label, Spot::Kind kind,
                 const std::function<std::string&()>& value);
    void addStartNumber(const QString& name, const QString& label, int least, int most, int Plan::*value);
    void addPay(const QString& name, const QString& usual, Spot::Kind kind,
                const std::function<std::optional<int>&()>& value);
    void addIntroduced();
    void addMechanic();
    void commit() { m_change(Plan(m_plan)); }

    std::function<void(const Plan&)> m_change;
    QFormLayout* m_form;
    std::vector<Row> m_rows;
    Plan m_plan;
    Spot m_spot;
};

} // namespace tactus::runs
