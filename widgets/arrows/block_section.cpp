#include "widgets/arrows/block_section.h"

#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/document/text.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/pattern_shelves.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/field_form.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tactus::arrows {
namespace {

QString originOf(const Pick& pick, const PatternLibrary& library) {
    if (pick.isStandIn) return QObject::tr("A stand-in: the game has its own patterns.");
    return library.isProject() ? QObject::tr("From the Unity project around the level.")
                               : QObject::tr("From the patterns folder beside the level.");
}

} // namespace

BlockSection::BlockSection(Editor& editor, const ActionFinder& actionNamed)
    : m_editor(editor), m_label(plainLabel({}, colour::dimText)), m_choices(new QComboBox),
      m_note(plainLabel({}, colour::dimText)),
      m_steppers{buttonFor(actionNamed("block.previous"), "‹"), buttonFor(actionNamed("block.next"), "›"),
                 buttonFor(actionNamed("block.reroll"), tr("Reroll"))} {
    m_label->setFixedWidth(FieldForm::labelWidth);
    m_note->setObjectName("origin");
    m_choices->setObjectName("candidate");
    m_choices->setAccessibleName(tr("Pattern of the block"));
    m_choices->setFocusPolicy(Qt::TabFocus);
    m_choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_choices->setMaxVisibleItems(20);
    connect(m_choices, &QComboBox::activated, this, &BlockSection::choose);

    auto* bakeButton = new QPushButton(tr("Bake"));
    bakeButton->setObjectName("bake");
    bakeButton->setFocusPolicy(Qt::TabFocus);
    bakeButton->setMinimumWidth(48);
    bakeButton->setToolTip(tr("Replaces the block by plain arrows"));
    connect(bakeButton, &QPushButton::clicked, this, &BlockSection::bakeChosen);

    auto* buttons = new QHBoxLayout;
    m_steppers[0]->setFixedWidth(28);
    m_steppers[1]->setFixedWidth(28);
    for (QWidget* stepper : m_steppers) buttons->addWidget(stepper);
    buttons->addWidget(bakeButton);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    grid->setColumnMinimumWidth(0, FieldForm::labelWidth);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_label, 0, 0);
    grid->addWidget(m_choices, 0, 1);
    grid->addLayout(buttons, 1, 1);
    grid->addWidget(m_note, 2, 0, 1, 2);

    m_refresh.after(editor, &Editor::chartChanged, &Editor::selectionChanged, &Editor::optionsChanged);
    hide();
}

void BlockSection::refresh() {
    const bool isShown = m_editor.view().game() == Game::Arrows && hasSelectedBlock(m_editor);
    setVisible(isShown);
    if (!isShown) return;
    const bool isOne = m_editor.selection().size() == 1;
    for (QWidget* part : std::initializer_list<QWidget*>{m_choices, m_note}) part->setVisible(isOne);
    if (isOne) {
        showBlock(levelOf(m_editor).event(*m_editor.selection().begin()));
        return;
    }
    m_offered.clear();
    m_label->setText(tr("Pattern blocks"));
    for (QWidget* stepper : m_steppers) stepper->show();
}

void BlockSection::showBlock(const Event& block) {
    const Level& level = levelOf(m_editor);
    const Pick pick = pickOf(level, block);
    const bool staysEmpty = pick.candidates.empty();
    for (QWidget* stepper : m_steppers) stepper->setVisible(!staysEmpty);
    m_label->setText(staysEmpty ? tr("Bake as") : tr("Draws"));

    std::vector<Pattern> offered;
    QStringList rows;
    if (staysEmpty) {
        constexpr std::size_t mostOffered = 30;
        const std::vector<const Pattern*> fitting = patternsFitting(m_editor, shapeOf(block));
        for (const Pattern* pattern : fitting | std::views::take(mostOffered)) {
            offered.push_back(*pattern);
            rows << qString(fmt::format("{} ({})", labelOf(*pattern), textOf(pattern->shape)));
        }
        m_note->setText(
            tr("The %1 has no such pattern, and leaves the block empty. Bake one of the library's.")
                .arg(level.patterns().isProject() ? tr("Unity project") : tr("game")));
        // What the user has chosen stays chosen.
        if (offered == m_offered) return;
    } else {
        for (const Pattern& pattern : pick.candidates)
            rows << qString(
                fmt::format("{} of {}: {}", rows.size() + 1, pick.candidates.size(), labelOf(pattern)));
        m_note->setText(
            originOf(pick, level.patterns()) +
            (pick.index == pick.drawn ? "" : tr(" Your choice; the seed's is %1.").arg(pick.drawn + 1)));
    }
    m_offered = std::move(offered);
    m_choices->clear();
    m_choices->addItems(rows);
    m_choices->setCurrentIndex(int(pick.index));
}

void BlockSection::choose(int row) {
    if (!m_offered.empty()) return;
    m_editor.setCircumstances(
        withPicks(levelOf(m_editor), m_editor.selection(), [row](const Pick&) { return std::size_t(row); }));
}

void BlockSection::bakeChosen() {
    refresh();
    if (isHidden()) return;
    bakeSelection(m_editor, m_offered.empty() ? nullptr : &m_offered[std::size_t(m_choices->currentIndex())]);
}

void reseed(Editor& editor, std::uint64_t seed) {
    editor.setCircumstances({.seed = seed, .companions = editor.chart().circumstances().companions});
}

QWidget* makeSeedRow(Editor& editor, const ActionFinder& actionNamed, const std::function<void()>& finished) {
    auto* form =
        new FieldForm(Qt::Vertical, [&editor](const std::string&, const std::string& value) -> Result<> {
            bool isWhole = false;
            const std::uint64_t seed = qString(value).toULongLong(&isWhole);
            if (!isWhole) return failure("A seed is a whole number from 0 up, not {}.", excerpt(value));
            reseed(editor, seed);
            return {};
        });
    QObject::connect(form, &FieldForm::refused, &editor, &Editor::said);
    QObject::connect(form, &FieldForm::finished, finished);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(form, 1);
    layout->addWidget(buttonFor(actionNamed("pattern.reseed"), QObject::tr("Reroll all")));
    const auto refresh = [&editor, row, form] {
        row->setHidden(editor.view().game() != Game::Arrows);
        form->setFields({{.key = "seed",
                          .label = "Seed",
                          .value = std::to_string(editor.chart().circumstances().seed),
                          .help = "Decides what blocks and challenges draw in Tactus. It is not saved"}});
    };
    QObject::connect(&editor, &Editor::chartChanged, row, refresh);
    QTimer::singleShot(0, row, refresh);
    return row;
}

} // namespace tactus::arrows
