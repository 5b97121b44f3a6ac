#include "widgets/patterns/patterns_panel.h"

#include "widgets/editor/editor.h"
#include "widgets/patterns/card_drag.h"
#include "widgets/patterns/field_rows.h"
#include "widgets/patterns/pattern_form.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace tactus {

PatternsPanel::PatternsPanel(Editor& editor, const ActionFinder& actionNamed, QWidget& timeline)
    : m_editor(editor), m_filter(new QLineEdit), m_notice(plainLabel()),
      m_restore(new QPushButton(tr("Undo"))), m_gallery(new Gallery) {
    const auto finished = [&timeline] { timeline.setFocus(); };
    m_form = new PatternForm(editor, [this, finished] {
        finished();
        m_refresh.request();
    });
    m_options = new FieldRows(
        [this](const std::string& key, const std::string& value) {
            m_editor.chooseTool("stamp");
            return shelves().setOption(key, value);
        },
        finished);
    m_filter->setObjectName("pattern filter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setToolTip(tr("Words of the name, tags or length"));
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
    column->setContentsMargins(7, 6, 4, 4);
    column->setSpacing(5);
    column->addLayout(top);
    column->addWidget(m_form);
    column->addLayout(noticeRow);
    column->addWidget(m_gallery, 1);
    // Below the cards, so that none moves from under a double click.
    column->addWidget(m_options);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_gallery->setFilter(words);
        m_refresh.request();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, finished);
    connect(m_restore, &QPushButton::clicked, this, [this] { shelves().restore(); });
    const auto takeStamp = [this, finished](const QListWidgetItem* item) {
        // First, so that a half-typed option goes to the generator that it was meant for.
        finished();
        if (take(item)) m_editor.chooseTool("stamp");
    };
    allowCardDrags(*m_gallery, timeline, takeStamp);
    connect(m_gallery, &Gallery::itemClicked, this, takeStamp);
    connect(m_gallery, &Gallery::itemActivated, this, takeStamp);
    connect(m_gallery, &Gallery::itemDoubleClicked, actionNamed("pattern.stamp"), &QAction::trigger);
    connect(m_gallery, &Gallery::customContextMenuRequested, this, [this, menu](QPoint point) {
        if (take(m_gallery->itemAt(point))) menu->popup(m_gallery->viewport()->mapToGlobal(point));
    });
    connect(&editor, &Editor::opened, this, [this] {
        // The cards were painted by the shelves that have just gone.
        m_form->hide();
        m_shown.clear();
        m_gallery->setCards({});
        m_refresh.request();
    });
    m_refresh.after(editor, &Editor::chartChanged, &Editor::optionsChanged);
}

QMenu* PatternsPanel::makeMenu(const ActionFinder& actionNamed) {
    auto* menu = new QMenu(this);
    menu->setObjectName("pattern menu");
    menu->addActions({actionNamed("pattern.stamp"), actionNamed("block.bakeAs")});
    menu->addSeparator();
    menu->addAction(tr("Save a copy"), this,
                    [this] { askToSave(shelves().fixedInHand(), shelves().inHand().pattern.name); });
    QAction* rename = menu->addAction(tr("Rename or retag"), this, [this] {
        m_form->ask(shelves().inHand().pattern, false);
        refresh();
    });
    QAction* remove = menu->addAction(tr("Delete"), this, [this] {
        m_form->hide();
        shelves().removeInHand();
    });
    menu->addSeparator();
    menu->addActions({actionNamed("file.importPatterns"), actionNamed("file.exportPattern"),
                      actionNamed("file.exportPatterns")});
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        for (QAction* action : {rename, remove}) action->setEnabled(shelves().inHand().shelf == Shelf::Own);
    });
    return menu;
}

void PatternsPanel::showEvent(QShowEvent* /*event*/) {
    shelves().reread();
    refresh();
}

bool PatternsPanel::take(const QListWidgetItem* item) {
    const std::optional<std::size_t> card = Gallery::cardOf(item);
    if (card) shelves().takeInHand(m_shown[*card]);
    return card.has_value();
}

void PatternsPanel::askToSaveSelection() {
    if (Result<LibraryPattern> pattern = shelves().fromSelection())
        askToSave(std::move(*pattern), "Pattern");
    else
        shelves().tell({pattern.error(), true});
}

void PatternsPanel::askToSave(LibraryPattern pattern, const std::string& stem) {
    const std::span<const LibraryPattern> own = shelves().on(Shelf::Own);
    pattern.name.clear();
    for (int number = 1;
         pattern.name.empty() || std::ranges::count(own, pattern.name, &LibraryPattern::name) > 0; ++number)
        pattern.name = fmt::format("{} {}", stem, number);
    m_filter->clear();
    m_form->ask(std::move(pattern), true);
    shelves().tell({});
}

void PatternsPanel::showCards() {
    std::vector<PatternShelves::Shelved> all;
    for (const Shelf shelf : PatternShelves::allShelves) {
        for (const LibraryPattern& pattern : shelves().on(shelf)) all.push_back({shelf, pattern});
    }
    // A picture may depend on the chart's settings.
    m_gallery->viewport()->update();
    if (all == m_shown) return;
    m_shown = std::move(all);
    std::vector<Gallery::Card> cards;
    cards.reserve(m_shown.size());
    for (const auto& [shelf, pattern] : m_shown) {
        Gallery::Card& card = cards.emplace_back(shelves().cardOf(pattern));
        card.group = shelves().headingOf(shelf);
        card.tags = qString(tagsText(pattern.tags));
    }
    m_gallery->setCards(std::move(cards), shelves().cardSize());
}

void PatternsPanel::refresh() {
    if (!isVisible()) return;
    showCards();
    const PatternShelves::Shelved& held = shelves().inHand();
    const auto card = std::ranges::find_if(m_shown, [&](const PatternShelves::Shelved& shown) {
        return shown.shelf == held.shelf && shown.pattern.name == held.pattern.name;
    });
    m_gallery->mark(card == m_shown.end() ? std::nullopt
                                          : std::optional(std::size_t(card - m_shown.begin())));
    const bool hasOptions = held.shelf == Shelf::Generator && m_form->isHidden();
    m_options->setFields(hasOptions ? shelves().fieldsOf(held.pattern) : std::vector<Field>());

    const PatternShelves::Notice& notice = shelves().notice();
    QPalette colours = m_notice->palette();
    colours.setColor(QPalette::WindowText, notice.isTrouble ? colour::error : colour::text);
    m_notice->setPalette(colours);
    m_notice->setText(qString(notice.text));
    m_notice->setVisible(!notice.text.empty());
    m_restore->setVisible(notice.deleted.has_value());
}

} // namespace tactus
