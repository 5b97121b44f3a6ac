#include "widgets/panels/together_panel.h"

#include "widgets/catch/copier_page.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/chart_view.h"

#include <QScrollArea>
#include <QTabBar>

namespace tactus {

TogetherPanel::TogetherPanel(Editor& editor, const ActionFinder& actionNamed,
                             const std::function<void()>& finished)
    : m_copier(new osu::CopierPage(editor, finished)) {
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    const auto addPage = [this](QWidget* page, const QString& name) {
        auto* area = new QScrollArea;
        makeScrolling(*area, page);
        addTab(area, name);
    };
    addPage(new ComparePage(editor, actionNamed, finished), tr("Compare and merge"));
    addPage(m_copier, tr("Copy across the set"));

    const auto showPagesOfGame = [this, &editor] {
        const bool hasSets = editor.view().game() == Game::Catch;
        if (!hasSets) showComparing();
        tabBar()->setVisible(hasSets);
    };
    connect(&editor, &Editor::opened, this, showPagesOfGame);
    showPagesOfGame();
}

void TogetherPanel::showCopying(osu::CopiedPart part) {
    setCurrentIndex(1);
    m_copier->choose(part);
}

} // namespace tactus
