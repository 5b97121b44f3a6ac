#include "widgets/catch/timing_panel.h"

#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/field_form.h"
#include "widgets/panels/row_list.h"
#include "widgets/timing/grid_tool.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace tactus::osu {
namespace {

enum Filter { AllPoints, RedPoints, GreenPoints };

std::string rowText(const TimingPoint& point) {
    const std::string own = point.isRed ? fmt::format("{} BPM  {}/4", numberText(point.bpm(), 3), point.meter)
                                        : fmt::format("{}×", numberText(point.speed(), 3));
    return fmt::format("{}   {}   {}%{}", clockText({point.time / 1000}), own, point.volume,
                       point.isKiai() ? "   kiai" : "");
}

} // namespace

TimingPanel::TimingPanel(Editor& editor)
    : m_editor(editor), m_filter(new QComboBox),
      m_list(new RowList([this](int row, int role) { return rowData(row, role); })),
      m_form(new FieldForm(Qt::Vertical, [this](const std::string& key,
                                                const std::string& value) { return setField(key, value); })),
      m_objectsFollow(new QCheckBox(tr("Objects keep their beats when a red point changes"))),
      m_refusal(plainLabel({}, colour::error)) {
    setObjectName("timing");
    m_filter->addItems({tr("All"), tr("Red"), tr("Green")});
    m_filter->setAccessibleName(tr("Which points"));
    m_list->setObjectName("points");
    m_list->setAccessibleName(tr("Timing points"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setFocusPolicy(Qt::StrongFocus);
    m_list->setMinimumHeight(72);
    m_list->setEmptyText(tr("No timing points."));
    m_objectsFollow->setObjectName("follow");
    m_objectsFollow->setChecked(true);
    m_objectsFollow->setToolTip(
        tr("Green points, breaks, bookmarks and the preview time follow too, in every difficulty"));
    for (QWidget* control : std::initializer_list<QWidget*>{m_filter, m_objectsFollow})
        control->setFocusPolicy(Qt::TabFocus);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_filter);
    const auto addButton = [&](const QString& text, const QString& help, void (TimingPanel::*act)()) {
        auto* button = new QPushButton(text);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
    };
    addButton(tr("+ Red"), tr("A new tempo or meter at the playhead (Ctrl+P)"), &TimingPanel::addRed);
    addButton(tr("+ Green"), tr("New velocity, samples or kiai at the playhead (Ctrl+Shift+P)"),
              &TimingPanel::addGreen);
    addButton(tr("Remove"), tr("The chosen points (Ctrl+I)"), &TimingPanel::removeChosen);

    auto* details = new QWidget;
    auto* rows = new QVBoxLayout(details);
    rows->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_refusal, m_form, m_objectsFollow})
        rows->addWidget(part);
    rows->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 4);
    column->addLayout(buttons);
    column->addWidget(m_list, 1);
    auto* area = new QScrollArea;
    makeScrolling(*area, details);
    column->addWidget(area, 2);

    connect(m_form, &FieldForm::finished, this, &TimingPanel::finished);
    connect(m_form, &FieldForm::refused, this, [this](const QString& cause) {
        m_refusal->setText(cause);
        m_refusal->show();
    });
    connect(m_filter, &QComboBox::activated, this, &TimingPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TimingPanel::takeChoiceFromList);
    connect(m_list, &RowList::doubleClicked, this, [this](const QModelIndex& index) {
        m_editor.transport().seek(songTime(mapOf(m_editor).timing()[m_rows[index.row()]].time));
    });
    connect(&editor, &Editor::switched, this, [this] {
        m_chosen = {};
        m_rows.clear();
        if (isVisible()) chooseInForce();
    });
    connect(m_objectsFollow, &QCheckBox::clicked, this,
            [&editor](bool isOn) { gridToolOf(editor).setEventsFollow(isOn); });
    connect(&editor, &Editor::optionsChanged, this,
            [this] { m_objectsFollow->setChecked(gridToolOf(m_editor).eventsFollow()); });
    m_refresh.after(editor, &Editor::historyChanged);
    m_refresh.after(*m_form, &FieldForm::accepted);
}

bool TimingPanel::hasMap() const {
    return m_editor.view().game() == Game::Catch;
}

QVariant TimingPanel::rowData(int row, int role) const {
    if (!hasMap() || row >= std::ssize(m_rows)) return {};
    const TimingPoint& point = mapOf(m_editor).timing()[m_rows[row]];
    if (role == Qt::DisplayRole) return qString(rowText(point));
    if (role == Qt::DecorationRole)
        return point.isRed ? icon("metronome", colour::error) : icon("play-fill", colour::loop);
    return {};
}

Result<> TimingPanel::setField(const std::string& key, const std::string& value) {
    Result<> result;
    const Following following = m_objectsFollow->isChecked() ? Following::KeepBeats : Following::KeepTimes;
    m_editor.perform("Change " + counted(m_chosen.size(), "timing point"), [&](Transaction& transaction) {
        result = setPointField(transaction, m_chosen, key, value, following);
    });
    return result;
}

void TimingPanel::addRed() {
    const Seconds time = m_editor.transport().heardNow();
    m_editor.perform("Add red point", [&](Transaction& transaction) { addRedPoint(transaction, time); });
    choose(mapOf(m_editor).timing().redLineAt(mapTime(time) + 1));
}

void TimingPanel::addGreen() {
    const Seconds time = m_editor.snapped(m_editor.transport().heardNow());
    m_editor.edit("Add green point", [&] { return addGreenPoint(mapOf(m_editor), time); });
    choose(mapOf(m_editor).timing().lineAt(mapTime(time) + 1));
}

void TimingPanel::removeChosen() {
    const LineId inForce = mapOf(m_editor).timing().lineAt(mapTime(m_editor.transport().position()) + 1);
    const Selection points =
        (isVisible() && !m_chosen.empty()) || inForce == LineId::None ? m_chosen : Selection{inForce};
    m_editor.perform("Remove " + counted(points.size(), "timing point"), [&](Transaction& transaction) {
        if (const Result<> removed = removePoints(transaction, points); !removed)
            emit m_editor.said(qString(removed.error()));
    });
}

void TimingPanel::choose(LineId point) {
    m_filter->setCurrentIndex(AllPoints);
    m_chosen = {point};
    refresh();
    m_list->scrollTo(m_list->selectionModel()->selectedIndexes().value(0));
}

void TimingPanel::takeChoiceFromList() {
    if (m_isRefreshing) return;
    std::vector<LineId> chosen;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        chosen.push_back(m_rows[index.row()]);
    m_chosen = Selection(std::move(chosen));
    m_refusal->hide();
    m_form->setFields(pointFields(mapOf(m_editor), m_chosen));
}

void TimingPanel::showEvent(QShowEvent* /*event*/) {
    chooseInForce();
}

void TimingPanel::chooseInForce() {
    const LineId inForce = hasMap()
                               ? mapOf(m_editor).timing().lineAt(mapTime(m_editor.transport().position()) + 1)
                               : LineId::None;
    if (m_chosen.empty() && inForce != LineId::None)
        choose(inForce);
    else
        refresh();
}

void TimingPanel::refresh() {
    m_rows.clear();
    if (!hasMap() || !isVisible()) return;
    const TimingTable& timing = mapOf(m_editor).timing();
    for (const TimedLine& line : timing.order()) {
        if (m_filter->currentIndex() != (timing[line.id].isRed ? GreenPoints : RedPoints))
            m_rows.push_back(line.id);
    }

    m_isRefreshing = true;
    m_list->setRowCount(int(m_rows.size()));
    QItemSelection kept;
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const int first = row;
        while (row < std::ssize(m_rows) && m_chosen.contains(m_rows[row])) ++row;
        if (row > first) kept.select(m_list->model()->index(first, 0), m_list->model()->index(row - 1, 0));
    }
    m_list->selectionModel()->select(kept, QItemSelectionModel::ClearAndSelect);
    m_isRefreshing = false;
    takeChoiceFromList();
}

} // namespace tactus::osu
