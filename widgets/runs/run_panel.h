#pragma once

#include "editor-core/runs/plan_edits.h"
#include "editor-core/runs/plan_file.h"
#include "editor-core/runs/run_checks.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace tactus::runs {

class RunTree;
class SpotForm;

/// Edits the open run. While it has the focus, undo and redo are the run's.
class RunPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunPanel)

public:
    /// Each that changes the run calls `showRun` again.
    struct Doors {
        /// False if it was refused.
        std::function<bool(const Plan&)> change;
        std::function<void()> undo;
        std::function<void()> redo;
        /// By their names in the run.
        std::function<std::vector<std::string>()> askForLevels;
        std::function<std::vector<std::string>()> takeOpenLevel;
        std::function<bool(const Leg&)> isOpen;
        std::function<void(const Leg&, std::optional<Seconds>)> openLevel;
        std::function<void()> play;
        std::function<void()> showBalance;
        std::function<void()> close;
        /// The focus should go back to the timeline.
        std::function<void()> finish;
    };

    explicit RunPanel(Doors doors);

    void showRun(const PlanFile& file, const std::vector<RunProblem>& problems);
    void setWaiting(bool isWaiting);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Tool {
        QToolButton* button = nullptr;
        QList<QKeySequence> keys;
        std::function<bool()> isEnabled;
    };

    QToolButton* addTool(QBoxLayout& row, std::string_view picture, const QString& name, const QString& keys,
                         std::function<void()> run, std::function<bool()> isEnabled = {});
    QBoxLayout* makeHead();
    QBoxLayout* makeTools();
    void edit(const std::function<Spot(Plan&)>& make);
    void addLevels(const std::vector<std::string>& names);
    void openCurrent();
    void followSpot();
    bool takeKey(const QKeyEvent& key, bool isOffer);

    Doors m_doors;
    QLabel* m_title;
    QPushButton* m_play;
    RunTree* m_tree;
    SpotForm* m_form;
    std::vector<Tool> m_tools;
    Plan m_plan;
    Spot m_spot;
    bool m_canUndo = false;
    bool m_canRedo = false;
};

} // namespace tactus::runs
