#include "widgets/play/plays_panel.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/row_list.h"
#include "widgets/play/mark_layer.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace tactus {

PlaysPanel::PlaysPanel(Editor& editor)
    : m_editor(editor), m_testers(new QComboBox),
      m_list(new RowList([this](int row, int role) { return rowData(row, role); })) {
    m_testers->setObjectName("tester");
    m_testers->setAccessibleName(tr("Whose plays to show"));
    m_testers->setFocusPolicy(Qt::TabFocus);
    m_testers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setObjectName("plays");
    m_list->setAccessibleName(tr("Misses, notes and answers"));
    m_list->showAsEntries();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(m_testers);
    column->addLayout(row);
    column->addWidget(m_list);

    connect(m_testers, &QComboBox::activated, this, [this](int index) {
        m_editor.plays().showTester(
            index == 0 ? std::nullopt
                       : std::optional(m_testers->itemData(index).toByteArray().toStdString()));
    });
    connect(m_list, &RowList::chosen, this, [this](int chosen) {
        if (chosen >= std::ssize(m_answers)) m_editor.visit(*m_marks[chosen - m_answers.size()]);
    });
    connect(&editor.plays(), &PlayLog::changed, this, &PlaysPanel::refresh);
    refresh();
}

void PlaysPanel::listTesters() {
    const PlayLog& log = m_editor.plays();
    std::map<std::string, std::size_t> counts;
    for (const Replay& replay : log.records().replays) ++counts[replay.tester];
    for (const Feedback& words : log.records().feedback) counts.try_emplace(words.tester);
    m_testers->clear();
    m_testers->addItem(tr("Everyone: %1").arg(qString(counted(log.records().replays.size(), "play"))));
    for (const auto& [tester, count] : counts) {
        m_testers->addItem(testerName(tester) + ": " + qString(counted(count, "play")),
                           QByteArray::fromStdString(tester));
        if (log.shownTester() == tester) m_testers->setCurrentIndex(m_testers->count() - 1);
    }
    m_testers->setVisible(!counts.empty());
    m_list->setEmptyText(counts.empty()
                             ? tr("F5 plays from the playhead. Misses, notes and testers' results show here.")
                             : tr("Nothing was missed."));
}

void PlaysPanel::refresh() {
    listTesters();
    m_answers.clear();
    for (const Feedback& words : m_editor.plays().records().feedback) {
        if (!m_editor.plays().isShown(words.tester)) continue;
        for (const Answer& answer : words.answers) {
            m_answers.push_back(
                {qString(answer.question), (words.isReturning ? tr("%1 (returning): %2") : tr("%1 (new): %2"))
                                               .arg(testerName(words.tester), qString(answer.text))});
        }
    }
    std::ranges::stable_sort(m_answers, {}, &Row::heading);
    m_marks.clear();
    for (const PlayMark& mark : m_editor.plays().marks()) m_marks.push_back(&mark);
    std::ranges::stable_partition(m_marks,
                                  [](const PlayMark* mark) { return mark->kind == PlayMark::Kind::Note; });
    m_list->setRowCount(int(m_answers.size() + m_marks.size()));
}

QVariant PlaysPanel::rowData(int row, int role) const {
    const PlayMark* const mark = row < std::ssize(m_answers) ? nullptr : m_marks[row - m_answers.size()];
    if (role == Qt::DecorationRole) {
        if (mark == nullptr) return icon("info-circle-fill", colour::accent);
        constexpr std::array icons{"chat-left-text-fill", "lightning-charge-fill", "x-lg"};
        return icon(icons[std::size_t(mark->kind)], colourOf(mark->kind));
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != RowList::headingRole) return {};
    const Row shown = mark != nullptr ? Row{qString(m_editor.clockAt(mark->time)), describe(*mark, m_editor)}
                                      : m_answers[row];
    if (role == Qt::ToolTipRole) return asRichText(shown.heading + '\n' + shown.text).replace('\n', "<br>");
    return role == Qt::DisplayRole ? shown.text : shown.heading;
}

} // namespace tactus
