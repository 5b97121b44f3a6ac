#include "widgets/runs/balance_page.h"

#include "widgets/runs/balance_plot.h"
#include "widgets/runs/emblems.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace tactus::runs {

BalancePage::BalancePage(QWidget& window)
    : FormPage(window), m_title(headingLabel({}, 20)), m_message(plainLabel({}, colour::dimText)) {
    setObjectName("balance page");
    setAccessibleName(tr("Balance report"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(8);
    column->addLayout(makeControls());
    column->addWidget(plainLabel(tr("The player is a model, fitted to no people. Use it to compare levels, "
                                    "orders and upgrades, and not to predict a human win rate."),
                                 colour::warning));
    column->addLayout(makeSkills());

    auto* grid = new QGridLayout;
    column->addLayout(grid, 1);
    using Kind = BalancePlot::Kind;
    for (const Kind kind : {Kind::Survival, Kind::Endings, Kind::Currency}) {
        grid->addWidget(m_plots.emplace_back(new BalancePlot(kind)), int(kind), 0);
        grid->setRowStretch(int(kind), kind == Kind::Survival ? 4 : 3);
    }
    grid->addWidget(m_plots.emplace_back(new BalancePlot(Kind::Upgrades)), 0, 1, 3, 1);
    grid->setColumnStretch(0, 8);
    grid->setColumnStretch(1, 7);
    connect(&m_polling, &QTimer::timeout, this,
            [this] { m_progress->setValue(int(100 * m_watch.progress)); });
}

BalancePage::~BalancePage() {
    m_watch.isCancelled = true;
}

QLayout* BalancePage::makeControls() {
    auto* row = new QHBoxLayout;
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_title, 1);
    const auto addNumber = [&](const QString& name, const QString& label, int least, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setRange(least, Trial::mostRuns);
        box->setValue(value);
        row->addWidget(new QLabel(label));
        row->addWidget(box);
        row->addSpacing(8);
        return box;
    };
    m_runs = addNumber("runs", tr("Runs a skill"), 1, Trial().runs);
    m_runs->setStepType(QSpinBox::AdaptiveDecimalStepType);
    m_seed = addNumber("seed", tr("Seed"), 0, 0);
    row->addWidget(m_picksModifiers = new QCheckBox(tr("It picks modifiers")));
    row->addWidget(m_simulate = new QPushButton);
    m_simulate->setMinimumWidth(110);
    connect(m_simulate, &QPushButton::clicked, this, [this] {
        if (!isSimulating()) return start();
        m_watch.isCancelled = true;
    });
    auto* back = new QPushButton(icon("arrow-left"), tr("Back (Esc)"));
    connect(back, &QPushButton::clicked, this, &Cover::uncover);
    row->addWidget(back);
    return row;
}

QLayout* BalancePage::makeSkills() {
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    m_skills = new QButtonGroup(this);
    for (const double skill : Trial().skills) {
        auto* choice = new QRadioButton;
        choice->setStyleSheet("color: " + QColor(skillTint(skill)).name());
        m_skills->addButton(choice, int(m_skills->buttons().size()));
        row->addWidget(choice);
    }
    m_skills->button(int(m_skills->buttons().size()) / 2)->setChecked(true);
    connect(m_skills, &QButtonGroup::idToggled, this, &BalancePage::showBalances);
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_message, 1);
    row->addWidget(m_progress = new QProgressBar, 1);
    m_progress->setAccessibleName(tr("Progress of the simulation"));
    m_progress->setFixedHeight(18);
    return row;
}

void BalancePage::open(Plan plan, std::filesystem::path file, StandIn standIn) {
    m_plan = std::move(plan);
    m_file = std::move(file);
    m_standIn = std::move(standIn);
    m_title->setText(
        tr("Balance of %1")
            .arg(qString(m_plan.title.empty() ? m_file.filename().string() : m_plan.title).simplified()));
    m_balances.clear();
    showBalances();
    cover();
    m_skills->checkedButton()->setFocus();
    m_watch.isCancelled = m_startsAgain = isSimulating();
    if (!m_startsAgain) start();
}

void BalancePage::hideEvent(QHideEvent* event) {
    // Not for a window that is only minimised.
    if (event->spontaneous()) return;
    m_startsAgain = false;
    m_watch.isCancelled = true;
}

void BalancePage::start() {
    m_watch.isCancelled = false;
    m_watch.progress = 0;
    m_simulate->setText(tr("Cancel"));
    m_message->hide();
    m_progress->setValue(0);
    m_progress->show();
    m_polling.start(100);
    Trial trial{.runs = m_runs->value(), .seed = std::uint64_t(m_seed->value())};
    if (m_picksModifiers->isChecked()) trial.modifiers.reset();
    m_job.start(
        [plan = m_plan, file = m_file, standIn = m_standIn, trial, watch = &m_watch] {
            return openLevels(plan, file, standIn).and_then([&](const Levels& levels) {
                return simulate(plan, levels, trial, watch);
            });
        },
        [this](Result<std::vector<Balance>> balances) { finish(std::move(balances)); });
}

void BalancePage::finish(Result<std::vector<Balance>> balances) {
    if (std::exchange(m_startsAgain, false)) return start();
    m_polling.stop();
    m_progress->hide();
    m_simulate->setText(tr("Simulate"));
    if (balances) m_balances = std::move(*balances);
    m_message->setText(balances              ? tr("%1 runs at each skill").arg(figureText(m_balances[0].runs))
                       : m_watch.isCancelled ? tr("Cancelled")
                                             : qString(balances.error()));
    m_message->setStyleSheet("color: " + QColor(balances ? colour::dimText : colour::error).name());
    m_message->show();
    showBalances();
}

void BalancePage::showBalances() {
    for (int index = 0; const double skill : Trial().skills) {
        m_skills->button(index)->setText(
            m_balances.empty()
                ? tr("Skill %1").arg(skill)
                : tr("Skill %1 wins %2%").arg(skill).arg(100 * m_balances[index].winRate(), 0, 'f', 1));
        ++index;
    }
    for (BalancePlot* plot : m_plots)
        plot->showBalances(m_balances, std::size_t(std::max(0, m_skills->checkedId())));
}

} // namespace tactus::runs
