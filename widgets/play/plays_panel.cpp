#include "widgets/play/plays_panel.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/row_list.h"
#include "widgets/play/mark_layer.h"
#include "widgets/play/note_steps.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace tactus {

PlaysPanel::PlaysPanel(Editor& editor, QAction* pasteReview, QAction* copyReply)
    : m_editor(editor), m_testers(new QComboBox), m_progress(plainLabel({}, colour::dimText)),
      m_list(new RowList([this](int row, int role) { return rowData(row, role); })), m_answer(new QLineEdit) {
    m_testers->setObjectName("tester");
    m_testers->setAccessibleName(tr("Whose plays to show"));
    m_testers->setFocusPolicy(Qt::TabFocus);
    m_testers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setObjectName("plays");
    m_list->setAccessibleName(tr("Misses, notes and answers"));
    m_list->showAsEntries();
    m_list->viewport()->installEventFilter(this);
    m_progress->setObjectName("notesDone");
    m_progress->setWordWrap(false);
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(tr("Your answer to the note"));
    m_answer->setPlaceholderText(tr("Your answer (Alt+A)"));
    m_answer->setMaxLength(2000);
    m_answer->installEventFilter(this);
    setFocusProxy(m_answer);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 4, 0);
    row->addWidget(m_testers, 1);
    row->addWidget(m_progress, 0, Qt::AlignRight);
    for (QAction* action : {pasteReview, copyReply}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    column->addLayout(row);
    column->addWidget(m_list);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 0, 8, 4);
    foot->addWidget(m_answer);
    column->addLayout(foot);

    connect(m_testers, &QComboBox::activated, this, [this](int index) {
        m_editor.plays().showTester(
            index == 0 ? std::nullopt
                       : std::optional(m_testers->itemData(index).toByteArray().toStdString()));
    });
    connect(m_list, &RowList::chosen, this, &PlaysPanel::choose);
    connect(m_answer, &QLineEdit::textEdited, this, &PlaysPanel::keepAnswer);
    connect(&editor.plays(), &PlayLog::stopChanged, this, [this] {
        showCurrentNote();
        m_list->scrollTo(m_list->currentIndex());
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
    const std::size_t plays = log.records().replays.size();
    m_testers->addItem(plays == 0 ? tr("Everyone") : tr("Everyone: %1").arg(qString(counted(plays, "play"))));
    for (const auto& [tester, count] : counts) {
        m_testers->addItem(testerName(tester) + ": " + qString(counted(count, "play")),
                           QByteArray::fromStdString(tester));
        if (log.shownTester() == tester) m_testers->setCurrentIndex(m_testers->count() - 1);
    }
    for (const Review& review : log.records().reviews) {
        const QByteArray name = QByteArray::fromStdString(review.tester);
        if (m_testers->findData(name) < 0) m_testers->addItem(testerName(review.tester), name);
        if (log.shownTester() == review.tester) m_testers->setCurrentIndex(m_testers->findData(name));
    }
    m_testers->setEnabled(m_testers->count() > 1);
    m_list->setEmptyText(counts.empty() ? tr("F5 plays from the playhead. Misses, notes and testers' results "
                                             "show here.\n\nCtrl+Shift+V pastes a review.")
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
    m_mishaps.clear();
    for (const PlayMark& mark : m_editor.plays().marks()) {
        if (mark.kind != PlayMark::Kind::Note) m_mishaps.push_back(&mark);
    }
    const std::vector<LoggedNote>& notes = m_editor.plays().notes();
    const auto done =
        std::ranges::count_if(notes, [](const LoggedNote& note) { return note.response.isDone; });
    m_progress->setText(notes.empty() ? "" : tr("%1 of %2 done").arg(done).arg(notes.size()));
    m_list->setRowCount(int(m_answers.size() + notes.size() + m_mishaps.size()));
    showCurrentNote();
}

void PlaysPanel::showCurrentNote() {
    const std::optional<NoteStop> stop = m_editor.plays().currentStop();
    if (!stop && m_answer->hasFocus()) window()->setFocus();
    m_answer->setVisible(stop.has_value());
    if (!stop) return;
    m_list->setCurrentIndex(m_list->model()->index(int(m_answers.size() + stop->note), 0));
    const QString reply = qString(m_editor.plays().notes()[stop->note].response.reply);
    if (m_answer->text() != reply) m_answer->setText(reply);
}

void PlaysPanel::keepAnswer() {
    const std::optional<NoteStop> stop = m_editor.plays().currentStop();
    if (!stop) return;
    Response response = m_editor.plays().notes()[stop->note].response;
    response.reply = m_answer->text().toStdString();
    m_editor.plays().respond(std::move(response));
}

void PlaysPanel::choose(int row) {
    if (const PlayMark* mishap = mishapAt(row)) m_editor.visit(*mishap);
    const std::optional<std::size_t> note = noteAt(row);
    if (!note) return;
    // Again goes on to its next stamp.
    const std::optional<NoteStop> stop = m_editor.plays().currentStop();
    const bool goesOn =
        stop && stop->note == note && stop->stamp + 1 < m_editor.plays().notes()[*note].stamps.size();
    visitNote(m_editor, {*note, goesOn ? stop->stamp + 1 : 0});
}

bool PlaysPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_answer && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool leaves = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape;
        if (leaves) window()->setFocus();
        return leaves;
    }
    if (watched == m_answer ||
        (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick))
        return false;
    constexpr int tickBoxWidth = 28;
    const auto& click = static_cast<QMouseEvent&>(*event);
    const std::optional<std::size_t> note = noteAt(m_list->indexAt(click.pos()).row());
    if (!note || click.button() != Qt::LeftButton || click.pos().x() >= tickBoxWidth) return false;
    tickOffNote(m_editor, *note);
    return true;
}

std::optional<std::size_t> PlaysPanel::noteAt(int row) const {
    const auto note = row - std::ssize(m_answers);
    return note >= 0 && note < std::ssize(m_editor.plays().notes()) ? std::optional<std::size_t>(note)
                                                                    : std::nullopt;
}

const PlayMark* PlaysPanel::mishapAt(int row) const {
    const auto mishap = row - std::ssize(m_answers) - std::ssize(m_editor.plays().notes());
    return mishap >= 0 && mishap < std::ssize(m_mishaps) ? m_mishaps[mishap] : nullptr;
}

PlaysPanel::Row PlaysPanel::rowOf(const LoggedNote& note) const {
    Row row{tr("General"), note.isOfReview ? wordsOf(note) : testerName(note.tester) + ": " + wordsOf(note)};
    if (!note.stamps.empty()) {
        const Stamp& first = note.stamps.front();
        row.heading = qString(m_editor.clockAt(first.time) +
                              first.text.substr(std::min(first.text.find(' '), first.text.size())));
        if (note.stamps.size() > 1) row.heading += tr(" and %1 more").arg(note.stamps.size() - 1);
    } else if (!note.heading.empty()) {
        row.heading = qString(note.heading);
    }
    if (!note.response.reply.empty()) row.text += tr("\n→ %1").arg(qString(note.response.reply));
    return row;
}

QVariant PlaysPanel::rowData(int row, int role) const {
    const std::optional<std::size_t> index = noteAt(row);
    const LoggedNote* const note = index ? &m_editor.plays().notes()[*index] : nullptr;
    const PlayMark* const mishap = mishapAt(row);
    const bool isDone = note != nullptr && note->response.isDone;
    if (role == RowList::isDimRole) return isDone;
    if (role == Qt::DecorationRole) {
        if (note != nullptr)
            return isDone ? icon("check-square-fill", colour::loop)
                          : icon("square", colourOf(PlayMark::Kind::Note));
        if (mishap == nullptr) return icon("info-circle-fill", colour::accent);
        return icon(mishap->kind == PlayMark::Kind::Damage ? "lightning-charge-fill" : "x-lg",
                    colourOf(mishap->kind));
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != RowList::headingRole) return {};
    const Row shown = note != nullptr ? rowOf(*note)
                      : mishap != nullptr
                          ? Row{qString(m_editor.clockAt(mishap->time)), describe(*mishap, m_editor)}
                      : row < std::ssize(m_answers) ? m_answers[row]
                                                    : Row{};
    if (role == Qt::ToolTipRole) return asRichText(shown.heading + '\n' + shown.text).replace('\n', "<br>");
    return role == Qt::DisplayRole ? shown.text : shown.heading;
}

} // namespace tactus
