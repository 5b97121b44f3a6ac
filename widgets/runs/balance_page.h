#pragma once

#include "editor-core/runs/balance.h"
#include "widgets/editor/background_job.h"
#include "widgets/runs/form_page.h"

#include <QCoreApplication>
#include <QTimer>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace tactus::runs {

class BalancePlot;

/// The balance report. It simulates on a worker from when it opens, until it is done, cancelled or closed.
class BalancePage : public FormPage {
    Q_DECLARE_TR_FUNCTIONS(BalancePage)

public:
    explicit BalancePage(QWidget& window);
    ~BalancePage() override;

    void open(Plan plan, std::filesystem::path file, StandIn standIn);
    bool isSimulating() const { return m_job.isRunning(); }
    /// Empty until a simulation has finished.
    const std::vector<Balance>& balances() const { return m_balances; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    QLayout* makeSkills();
    void start();
    void finish(Result<std::vector<Balance>> balances);
    void showBalances();

    Plan m_plan;
    std::filesystem::path m_file;
    StandIn m_standIn;
    std::vector<Balance> m_balances;

    QLabel* m_title;
    QLabel* m_message;
    QSpinBox* m_runs = nullptr;
    QSpinBox* m_seed = nullptr;
    QCheckBox* m_picksModifiers = nullptr;
    QPushButton* m_simulate = nullptr;
    QProgressBar* m_progress = nullptr;
    QButtonGroup* m_skills = nullptr;
    std::vector<BalancePlot*> m_plots;

    Watch m_watch;
    /// Once the one that was cancelled has stopped.
    bool m_startsAgain = false;
    QTimer m_polling;
    BackgroundJob m_job;
};

} // namespace tactus::runs
