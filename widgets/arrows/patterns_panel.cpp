#include "widgets/arrows/patterns_panel.h"

#include "editor-core/arrows/patterns/pattern_edits.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/pattern_form.h"
#include "widgets/arrows/pattern_painting.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/gallery.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace tactus::arrows {

PatternsPanel::PatternsPanel(Editor& editor, const ActionFinder& actionNamed,
                             const std::function<void()>& finished)
    : m_editor(editor), m_filter(new QLineEdit), m_form(new PatternForm(finished)), m_notice(plainLabel()),
      m_restore(new QPushButton(tr("Undo"))), m_gallery(new Gallery) {
    m_filter->setObjectName("pattern filter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setToolTip(tr("Words of the name, type or length, such as: hard 4"));
    m_filter->setClearButtonEnabled(true);
    m_notice->setObjectName("pattern notice");
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_restore->setObjectName("pattern restore");
    m_restore->setFocusPolicy(Qt::TabFocus);
    m_gallery->setObjectName("patterns");
    m_gallery->setAccessibleName(tr("Patterns"));
    m_gallery->setContextMenuPolicy(Qt::CustomContextMenu);

    QMenu* menu = makeMenu(actionNamed);
    auto* more = new QPushButton(tr("More"));
    more->setMenu(menu);
    more->setFocusPolicy(Qt::TabFocus);
    more->setFixedWidth(62);

    auto* top = new QHBoxLayout;
    top->addWidget(m_filter, 1);
    top->addWidget(buttonFor(actionNamed("pattern.save"), tr("Save selection")));
    top->addWidget(more);
    auto* noticeRow = new QHBoxLayout;
    noticeRow->addWidget(m_notice, 1);
    noticeRow->addWidget(m_restore);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 6, 4, 0);
    column->setSpacing(5);
    column->addLayout(top);
    column->addWidget(m_form);
    column->addLayout(noticeRow);
    column->addWidget(m_gallery, 1);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_gallery->setFilter(words);
        m_refresh.request();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, finished);
    connect(m_restore, &QPushButton::clicked, this, [this] { shelves().restore(); });
    const auto takeStamp = [this, finished](const QListWidgetItem* item) {
        if (!take(item)) return;
        m_editor.chooseTool("stamp");
        finished();
    };
    connect(m_gallery, &Gallery::itemClicked, this, takeStamp);
    connect(m_gallery, &Gallery::itemActivated, this, takeStamp);
    connect(m_gallery, &Gallery::itemDoubleClicked, actionNamed("pattern.stamp"), &QAction::trigger);
    connect(m_gallery, &Gallery::customContextMenuRequested, this, [this, menu](QPoint point) {
        if (take(m_gallery->itemAt(point))) menu->popup(m_gallery->viewport()->mapToGlobal(point));
    });
    connect(&editor, &Editor::opened, m_form, &QWidget::hide);
    m_refresh.after(editor, &Editor::chartChanged, &Editor::optionsChanged);
}

QMenu* PatternsPanel::makeMenu(const ActionFinder& actionNamed) {
    auto* menu = new QMenu(this);
    menu->setObjectName("pattern menu");
    menu->addAction(actionNamed("pattern.stamp"));
    QAction* bakeAs = menu->addAction(tr("Bake the selected blocks as this"), this,
                                      [this] { bakeSelection(m_editor, &shelves().inHand().pattern); });
    menu->addSeparator();
    QAction* rename = menu->addAction(tr("Rename"), this, &PatternsPanel::askToRename);
    QAction* remove = menu->addAction(tr("Delete"), this, [this] {
        m_form->hide();
        shelves().remove();
    });
    menu->addSeparator();
    menu->addActions({actionNamed("file.importPatterns"), actionNamed("file.exportPattern")});
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        bakeAs->setEnabled(hasSelectedBlock(m_editor));
        for (QAction* action : {rename, remove}) action->setEnabled(shelves().inHand().shelf == Shelf::Own);
    });
    return menu;
}

PatternShelves& PatternsPanel::shelves() const {
    return shelvesOf(m_editor);
}

void PatternsPanel::showEvent(QShowEvent* /*event*/) {
    if (m_editor.view().game() == Game::Arrows) shelves().reread();
    refresh();
}

bool PatternsPanel::take(const QListWidgetItem* item) {
    const std::optional<std::size_t> card = Gallery::cardOf(item);
    if (card) shelves().takeInHand(m_shown[*card]);
    return card.has_value();
}

void PatternsPanel::askToSaveSelection() {
    Result<Pattern> pattern = patternFrom(levelOf(m_editor), m_editor.selection());
    shelves().tell(pattern ? PatternShelves::Notice{} : PatternShelves::Notice{pattern.error(), true});
    if (!pattern) return;
    const std::span<const Pattern> own = shelves().on(Shelf::Own);
    for (int number = 1; pattern->name.empty() || std::ranges::count(own, pattern->name, &Pattern::name) > 0;
         ++number)
        pattern->name = fmt::format("Pattern {}", number);
    m_form->ask(std::move(*pattern), true, [this](const Pattern& named) {
        m_filter->clear();
        return shelves().add(named);
    });
}

void PatternsPanel::askToRename() {
    m_form->ask(shelves().inHand().pattern, false, [this, old = shelves().inHand()](const Pattern& named) {
        // Another may have been taken in hand while the form was open.
        shelves().takeInHand(old);
        return shelves().rename(named.name);
    });
}

QString PatternsPanel::headingOf(Shelf shelf) const {
    if (shelf == Shelf::Own) return tr("Yours");
    if (shelf == Shelf::Project) return m_showsProject ? tr("The Unity project's") : tr("Beside the level");
    return tr("Starters");
}

void PatternsPanel::showCards() {
    std::vector<PatternShelves::Shelved> all;
    for (const Shelf shelf : {Shelf::Own, Shelf::Project, Shelf::Starter}) {
        for (const Pattern& pattern : shelves().on(shelf)) all.push_back({shelf, pattern});
    }
    const bool isProject = levelOf(m_editor).patterns().isProject();
    if (std::exchange(m_showsProject, isProject) == isProject && all == m_shown) return;
    m_shown = std::move(all);
    std::vector<Gallery::Card> cards;
    cards.reserve(m_shown.size());
    for (const auto& [shelf, pattern] : m_shown) {
        cards.push_back({headingOf(shelf), qString(labelOf(pattern)),
                         qString(fmt::format("{} · {}", nameOf(pattern.shape.type), pattern.shape.length)),
                         [shown = pattern](Canvas& canvas) { paintThumbnail(canvas, shown); }});
    }
    m_gallery->setCards(std::move(cards));
}

void PatternsPanel::refresh() {
    if (!isVisible() || m_editor.view().game() != Game::Arrows) return;
    showCards();
    const PatternShelves::Shelved& held = shelves().inHand();
    const auto card = std::ranges::find_if(m_shown, [&](const PatternShelves::Shelved& shown) {
        return shown.shelf == held.shelf && shown.pattern.name == held.pattern.name;
    });
    m_gallery->mark(card == m_shown.end() ? std::nullopt
                                          : std::optional(std::size_t(card - m_shown.begin())));

    const PatternShelves::Notice& notice = shelves().notice();
    QPalette colours = m_notice->palette();
    colours.setColor(QPalette::WindowText, notice.isTrouble ? colour::error : colour::text);
    m_notice->setPalette(colours);
    m_notice->setText(qString(notice.text));
    m_notice->setVisible(!notice.text.empty());
    m_restore->setVisible(notice.deleted.has_value());
}

} // namespace tactus::arrows
