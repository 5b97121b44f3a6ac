#include "widgets/panels/chart_tabs.h"

#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/chart_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace tactus {

ChartTabs::ChartTabs(Editor& editor, const QList<QAction*>& adders) : m_editor(editor), m_tabs(new QTabBar) {
    m_tabs->setObjectName("difficulties");
    m_tabs->setAccessibleName(tr("Difficulties"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);

    auto* add = new QToolButton;
    add->setText(tr("+ Difficulty"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setStyleSheet("::menu-indicator { image: none; }");
    add->setMenu(new QMenu(add));
    add->menu()->addActions(adders);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(m_tabs);
    row->addWidget(add);
    row->addStretch();

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { m_editor.activate(index); });
    connect(&editor, &Editor::historyChanged, this, &ChartTabs::refresh);
    connect(&editor.difficulty(), &DifficultyWatcher::changed, this, &ChartTabs::refresh);
    refresh();
}

void ChartTabs::refresh() {
    const Workspace& workspace = m_editor.workspace();
    const QSignalBlocker quiet(m_tabs);
    const int count = int(workspace.files().size());
    while (m_tabs->count() > count) m_tabs->removeTab(count);
    while (m_tabs->count() < count) m_tabs->addTab({});
    for (int i = 0; i < count; ++i) {
        const OpenFile& file = workspace.files()[i];
        const QString title =
            fontMetrics().elidedText(qString(m_editor.view().titleOf(*file.chart)), Qt::ElideMiddle, 220);
        QString text = QString(title).replace("&", "&&") + (file.isModified() ? "*" : "");
        if (const std::optional<double> stars = m_editor.difficulty().valueOf(i))
            text += "  " + qString(m_editor.difficulty().textOf(*stars));
        if (m_tabs->tabText(i) != text) m_tabs->setTabText(i, text);
        m_tabs->setTabToolTip(i, asRichText(qString(file.path.filename().string())));
    }
    m_tabs->setUsesScrollButtons(count > 2);
    m_tabs->setCurrentIndex(int(workspace.activeIndex()));
    setHidden(m_editor.view().titleOf(m_editor.chart()).empty());
}

} // namespace tactus
