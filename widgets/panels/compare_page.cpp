#include "widgets/panels/compare_page.h"

#include "editor-core/convert/two_charts.h"
#include "editor-core/document/text.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/working_span.h"
#include "widgets/panels/chart_tabs.h"
#include "widgets/timeline/chart_view.h"
#include "widgets/timeline/difference_marks.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tactus {

ComparePage::ComparePage(Editor& editor, ActionFinder actionNamed, const std::function<void()>& finished)
    : m_editor(editor), m_actionNamed(std::move(actionNamed)), m_other(new QComboBox),
      m_ghost(new QCheckBox(tr("As a ghost"))), m_marks(new QCheckBox(tr("Mark differences"))),
      m_countRow(makeCounts()), m_settings(plainLabel({}, colour::dimText)) {
    m_other->setObjectName("otherChart");
    m_other->setAccessibleName(tr("Other chart"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setFocusPolicy(Qt::TabFocus);
    connect(m_other, &QComboBox::activated, this, [this, finished](int row) {
        // A copy, as what it does lists the choices anew.
        const std::function<void()> choose = m_choices[row];
        choose();
        refresh();
        finished();
    });
    m_ghost->setObjectName("showsGhost");
    m_marks->setObjectName("showsMarks");
    m_settings->setObjectName("otherSettings");
    for (QCheckBox* box : {m_ghost, m_marks}) {
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this,
                [this] { m_editor.comparison().show(m_ghost->isChecked(), m_marks->isChecked()); });
    }
    auto* merger = new Proposal(
        "merge", tr("Merge"), [this] { return forecastMerge(); },
        [this, finished] {
            merge();
            finished();
        });
    merger->renewAfter(editor, &Editor::historyChanged, &Editor::selectionChanged, &Editor::optionsChanged);
    merger->renewAfter(editor.transport(), &Transport::stateChanged);

    auto* grid = new QGridLayout(this);
    grid->addWidget(plainLabel(tr("Other chart"), colour::dimText), 0, 0);
    grid->addWidget(m_other, 0, 1);
    auto* boxes = new QHBoxLayout;
    boxes->addWidget(m_ghost);
    boxes->addWidget(m_marks, 1);
    grid->addLayout(boxes, 1, 0, 1, 2);
    QLabel* heading = headingLabel(tr("Merge a span"));
    heading->setContentsMargins(0, 10, 0, 0);
    int row = 2;
    for (QWidget* part : std::initializer_list<QWidget*>{m_countRow, m_settings, heading, merger})
        grid->addWidget(part, row++, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(row, 1);

    m_refresh.after(editor, &Editor::historyChanged);
    m_refresh.after(editor.comparison(), &Comparison::changed);
}

QWidget* ComparePage::makeCounts() {
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    for (int i = 0; i < std::ssize(m_counts); ++i) {
        QPixmap picture =
            QPixmap::fromImage(differenceBadge(Difference::Kind(i), qRound(15 * devicePixelRatio())));
        picture.setDevicePixelRatio(devicePixelRatio());
        auto* badge = new QLabel;
        badge->setPixmap(picture);
        m_counts[i] = plainLabel();
        m_counts[i]->setObjectName("differenceCount");
        m_counts[i]->setWordWrap(false);
        grid->addWidget(badge, i / 2, i % 2 * 2);
        grid->addWidget(m_counts[i], i / 2, i % 2 * 2 + 1);
        grid->setColumnStretch(i % 2 * 2 + 1, 1);
    }
    for (const auto& [row, id, text] :
         {std::tuple(0, "compare.next", tr("Next")), {1, "compare.previous", tr("Previous")}}) {
        auto* button = new QPushButton(text);
        QAction* action = m_actionNamed(id);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        grid->addWidget(button, row, 4);
    }
    return box;
}

void ComparePage::listChoices() {
    using Source = Comparison::Source;
    Comparison& comparison = m_editor.comparison();
    const Workspace& workspace = m_editor.workspace();
    m_other->clear();
    m_choices.clear();
    const auto offer = [this](const QString& text, bool isChosen, std::function<void()> choose) {
        m_other->addItem(text);
        if (isChosen) m_other->setCurrentIndex(m_other->count() - 1);
        m_choices.push_back(std::move(choose));
    };
    offer(tr("None"), true, [&comparison] { comparison.stop(); });
    offer(tr("The saved file"), comparison.source() == Source::Saved,
          [&comparison] { comparison.compareWithSaved(); });
    for (const std::size_t file : filesInTabOrder(m_editor)) {
        const Chart* chart = workspace.files()[file].chart.get();
        if (file != workspace.activeIndex())
            offer(qString(m_editor.view().titleOf(*chart)), chart == comparison.other(),
                  [&comparison, file] { comparison.showDifficulty(file); });
    }
    if (comparison.source() == Source::Given || comparison.source() == Source::File)
        offer(qString(comparison.name()), true, [] {});
    offer(tr("An earlier step…"), false, [this] { m_actionNamed("compare.step")->trigger(); });
    offer(tr("Another file…"), false, [this] { m_actionNamed("compare.file")->trigger(); });
}

void ComparePage::refresh() {
    if (!isVisible()) return;
    if (!m_other->view()->isVisible()) listChoices();
    const Comparison& comparison = m_editor.comparison();
    const bool hasOther = comparison.source() != Comparison::Source::None;
    m_ghost->setEnabled(hasOther);
    m_marks->setEnabled(hasOther);
    m_ghost->setChecked(hasOther && comparison.showsGhost());
    m_marks->setChecked(hasOther && comparison.showsMarks());
    m_countRow->setVisible(comparison.hasResult());
    for (std::size_t i = 0; i < m_counts.size(); ++i)
        m_counts[i]->setText(qString(countText(comparison.differences(), Difference::Kind(i))));
    m_settings->setVisible(!comparison.otherSettings().empty());
    m_settings->setText(
        qString(fmt::format("Also different: {}", fmt::join(comparison.otherSettings(), ", "))));
}

Proposal::Forecast ComparePage::forecastMerge() const {
    const Chart* other = m_editor.comparison().other();
    const std::optional<TimeSpan> span = other != nullptr ? workingSpan(m_editor) : std::nullopt;
    if (!span) {
        return [hint = other == nullptr ? "Choose the chart to take it from, and loop or select the span."
                                        : "Loop or select the span to take from the other chart."] {
            return Result<std::string>(failure("{}", hint));
        };
    }
    const std::optional<TimeSpan> loop = m_editor.transport().loopTimes();
    const std::string where =
        fmt::format("{}, {} to {}", loop ? "In the loop" : "Over the selection",
                    m_editor.clockAt(span->start), m_editor.clockAt(loop.value_or(*span).end));
    return
        [=, host = std::shared_ptr(m_editor.chart().snapshot()), guest = std::shared_ptr(other->snapshot())] {
            return planMerge(*host, *guest, *span).map([&](const Merge& plan) {
                const std::string incoming = counted(plan.incoming.size(), "event");
                std::string text =
                    plan.replaced.empty()
                        ? fmt::format("{}: adds {} and replaces nothing.", where, incoming)
                        : fmt::format("{}: replaces {} here with the other chart's {}.", where,
                                      counted(plan.replaced.size(), "event"), plan.incoming.size());
                for (const std::string& caution : plan.cautions) text += ' ' + caution;
                return text;
            });
        };
}

void ComparePage::merge() {
    m_editor.cancelGesture();
    const Chart* guest = m_editor.comparison().other();
    const std::optional<TimeSpan> span = workingSpan(m_editor);
    if (guest == nullptr || !span) return;
    Result<std::string> news;
    m_editor.perform("Merge from " + m_editor.comparison().name(), [&](Transaction& transaction) {
        news = planMerge(m_editor.chart(), *guest, *span).and_then([&](const Merge& plan) {
            return applyMerge(transaction, *guest, plan).map([&] {
                return fmt::format("Merged {} in place of {}.", counted(plan.incoming.size(), "event"),
                                   plan.replaced.size());
            });
        });
    });
    emit m_editor.said(qString(news ? *news : news.error()));
}

} // namespace tactus
