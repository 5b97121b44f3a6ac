#include "widgets/panels/chart_tabs.h"

#include "widgets/editor/comparison.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/chart_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

#include <numeric>

namespace tactus {

std::vector<std::size_t> filesInTabOrder(const Editor& editor) {
    std::vector<std::size_t> files(editor.workspace().files().size());
    std::iota(files.begin(), files.end(), 0);
    std::ranges::stable_sort(files, {}, [&](std::size_t file) {
        return editor.difficulty().valueOf(file).value_or(std::numeric_limits<double>::infinity());
    });
    return files;
}

ChartTabs::ChartTabs(Editor& editor, const QList<QAction*>& adders, QAction* remover)
    : m_editor(editor), m_tabs(new QTabBar) {
    m_tabs->setObjectName("difficulties");
    m_tabs->setAccessibleName(tr("Difficulties"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setStyleSheet("QTabBar::tab { padding: 6px 11px; }");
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

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { m_editor.activate(m_files[index]); });
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tabs, &QWidget::customContextMenuRequested, this,
            [this, remover](QPoint position) { showMenu(position, remover); });
    connect(&editor.difficulty(), &DifficultyWatcher::changed, this, &ChartTabs::refresh);
    connect(&editor, &Editor::historyChanged, this, &ChartTabs::refresh);
    refresh();
}

void ChartTabs::showMenu(QPoint position, QAction* remover) {
    const int tab = m_tabs->tabAt(position);
    if (tab < 0) return;
    const std::size_t file = m_files[tab];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (file != m_editor.workspace().activeIndex())
        menu->addAction(tr("Show as a ghost"), this,
                        [this, file] { m_editor.comparison().showDifficulty(file); });
    menu->addAction(remover->text(), this,
                    [this, file, remover] {
                        m_editor.activate(file);
                        remover->trigger();
                    })
        ->setEnabled(remover->isEnabled());
    menu->popup(m_tabs->mapToGlobal(position));
}

void ChartTabs::refresh() {
    const Workspace& workspace = m_editor.workspace();
    const QSignalBlocker quiet(m_tabs);
    m_files = filesInTabOrder(m_editor);
    const int count = int(m_files.size());
    while (m_tabs->count() > count) m_tabs->removeTab(count);
    while (m_tabs->count() < count) m_tabs->addTab({});
    for (int i = 0; i < count; ++i) {
        const OpenFile& file = workspace.files()[m_files[i]];
        const std::optional<double> rating = m_editor.difficulty().valueOf(m_files[i]);
        const QString title =
            fontMetrics().elidedText(qString(m_editor.view().titleOf(*file.chart)), Qt::ElideMiddle, 220);
        const QString text = QString(title).replace("&", "&&") + (file.isModified() ? "*" : "") +
                             (rating ? "  " + qString(m_editor.difficulty().textOf(*rating)) : "");
        if (m_tabs->tabText(i) != text) m_tabs->setTabText(i, text);
        m_tabs->setTabToolTip(i, asRichText(qString(file.path.filename().string())));
    }
    m_tabs->setUsesScrollButtons(count > 2);
    m_tabs->setCurrentIndex(int(std::ranges::find(m_files, workspace.activeIndex()) - m_files.begin()));
    setHidden(m_editor.view().titleOf(m_editor.chart()).empty());
}

} // namespace tactus
