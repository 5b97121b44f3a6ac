#include "widgets/runs/run_panel.h"

#include "widgets/look/theme.h"
#include "widgets/runs/run_tree.h"
#include "widgets/runs/spot_form.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace tactus::runs {

RunPanel::RunPanel(Doors doors)
    : m_doors(std::move(doors)), m_title(headingLabel({}, 15)),
      m_play(new QPushButton(icon("play-fill", colour::loop), {})), m_tree(new RunTree),
      m_form(new SpotForm([this](const Plan& plan) { m_doors.change(plan); })) {
    setObjectName("run panel");
    setAccessibleName(tr("Run"));
    setFixedWidth(290);
    setFocusProxy(m_tree);
    auto* balance = new QPushButton(icon("bar-chart-line-fill", colour::accent), tr("Balance"));
    connect(m_play, &QPushButton::clicked, this, m_doors.play);
    connect(balance, &QPushButton::clicked, this, m_doors.showBalance);
    setWaiting(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 6, 10);
    column->addLayout(makeHead());
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(m_play, 1);
    buttons->addWidget(balance);
    column->addWidget(m_tree, 1);
    column->addLayout(makeTools());
    column->addWidget(m_form);
    m_tree->installEventFilter(this);
    connect(m_tree, &RunTree::currentItemChanged, this, &RunPanel::followSpot);
    // Later, as opening a level makes the rows anew.
    connect(m_tree, &RunTree::itemDoubleClicked, this,
            [this] { QTimer::singleShot(0, this, &RunPanel::openCurrent); });
}

QToolButton* RunPanel::addTool(QBoxLayout& row, std::string_view picture, const QString& name,
                               const QString& keys, std::function<void()> run,
                               std::function<bool()> isEnabled) {
    auto* button = new QToolButton;
    button->setIcon(icon(picture));
    button->setAccessibleName(name);
    button->setToolTip(keys.isEmpty() ? name : tr("%1 (%2)").arg(name, keys.section("; ", 0, 0)));
    if (run) connect(button, &QToolButton::clicked, this, std::move(run));
    row.addWidget(button);
    m_tools.push_back({button, QKeySequence::listFromString(keys), std::move(isEnabled)});
    return button;
}

QBoxLayout* RunPanel::makeHead() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_title, 1);
    addTool(*row, "arrow-counterclockwise", tr("Undo in the run"), "Ctrl+Z", m_doors.undo,
            [this] { return m_canUndo; });
    addTool(*row, "arrow-clockwise", tr("Redo in the run"), "Ctrl+Y; Ctrl+Shift+Z", m_doors.redo,
            [this] { return m_canRedo; });
    addTool(*row, "x-lg", tr("Close the run"), {}, m_doors.close);
    return row;
}

QBoxLayout* RunPanel::makeTools() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    QToolButton* add = addTool(*row, "plus-lg", tr("Add to the run"), "Ins", {});
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* menu = new QMenu(add);
    menu->addAction(tr("Levels from files…"), this, [this] { addLevels(m_doors.askForLevels()); });
    menu->addAction(tr("The open level"), this, [this] { addLevels(m_doors.takeOpenLevel()); });
    menu->addAction(tr("A stage"), this,
                    [this] { edit([this](Plan& plan) { return addStage(plan, m_spot); }); });
    connect(add, &QToolButton::clicked, this,
            [add, menu] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    row->addStretch();

    const auto isLevel = [this] { return m_spot.kind >= Spot::Kind::Level; };
    addTool(
        *row, "pencil-fill", tr("Open in the timeline"), "Return; Enter", [this] { openCurrent(); }, isLevel);
    addTool(
        *row, "fire", tr("Make it the boss, or a plain level"), "Ctrl+B",
        [this] { edit([this](Plan& plan) { return toggleBoss(plan, m_spot); }); }, isLevel);
    for (const int way : {-1, 1}) {
        const auto move = [this, way](Plan& plan) { return moveSpot(plan, m_spot, way); };
        addTool(
            *row, way < 0 ? "arrow-up" : "arrow-down", way < 0 ? tr("Move earlier") : tr("Move later"),
            way < 0 ? "Alt+Up" : "Alt+Down", [this, move] { edit(move); },
            [this, move] {
                Plan trial = m_plan;
                return move(trial) != m_spot;
            });
    }
    addTool(
        *row, "trash3", tr("Take out of the run; its files stay"), "Del; Backspace",
        [this] { edit([this](Plan& plan) { return removeSpot(plan, m_spot); }); },
        [this] { return m_spot.kind != Spot::Kind::Run; });
    return row;
}

void RunPanel::showRun(const PlanFile& file, const std::vector<RunProblem>& problems) {
    m_plan = file.plan();
    m_canUndo = file.canUndo();
    m_canRedo = file.canRedo();
    const QString title = qString(m_plan.title.empty() ? file.path().filename().string() : m_plan.title);
    m_title->setText(m_title->fontMetrics().elidedText(title.simplified(), Qt::ElideRight, 180));
    m_title->setToolTip(asRichText(qString(file.path().string())));
    m_tree->showPlan(m_plan, problems, m_spot, m_doors.isOpen);
    followSpot();
}

void RunPanel::setWaiting(bool isWaiting) {
    m_play->setText(isWaiting ? tr("Continue the run") : tr("Play the run"));
}

void RunPanel::followSpot() {
    m_spot = m_tree->spot();
    m_form->showSpot(m_plan, m_spot);
    for (const Tool& tool : m_tools) {
        const bool isEnabled = !tool.isEnabled || tool.isEnabled();
        if (!isEnabled && tool.button->hasFocus()) m_tree->setFocus();
        tool.button->setEnabled(isEnabled);
    }
}

void RunPanel::edit(const std::function<Spot(Plan&)>& make) {
    // Which also commits what is being typed.
    m_tree->setFocus();
    Plan plan = m_plan;
    const Spot next = make(plan);
    if (m_doors.change(plan)) m_tree->setSpot(next);
}

void RunPanel::addLevels(const std::vector<std::string>& names) {
    edit([&](Plan& plan) {
        Spot spot = m_spot;
        for (const std::string& name : names) spot = addLevel(plan, spot, name);
        return spot;
    });
}

void RunPanel::openCurrent() {
    if (const PlannedLevel* level = levelAt(m_plan, m_spot))
        m_doors.openLevel({.file = level->file}, m_tree->time());
}

/// The editor has other uses for these keys. An offer is only answered.
bool RunPanel::takeKey(const QKeyEvent& key, bool isOffer) {
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
    auto* const button = qobject_cast<QAbstractButton*>(focusWidget());
    const bool isPlain = pressed[0].keyboardModifiers() == Qt::NoModifier;
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Space && !m_tree->hasFocus()) return true;
    if (key.key() == Qt::Key_Escape) {
        if (!isOffer) m_doors.finish();
        return true;
    }
    if (isEnter && !m_tree->hasFocus()) {
        if (!isOffer && button != nullptr) button->click();
        return true;
    }
    const auto tool =
        std::ranges::find_if(m_tools, [&](const Tool& one) { return one.keys.contains(pressed); });
    if (tool == m_tools.end()) return false;
    if (!isOffer && (m_tree->hasFocus() || !isPlain)) tool->button->click();
    return true;
}

bool RunPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The tree would take Alt+Up for Up.
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event), false);
}

bool RunPanel::event(QEvent* event) {
    const bool isOffer = event->type() == QEvent::ShortcutOverride;
    if ((!isOffer && event->type() != QEvent::KeyPress) || !takeKey(*static_cast<QKeyEvent*>(event), isOffer))
        return QWidget::event(event);
    event->accept();
    return true;
}

} // namespace tactus::runs
