#include "widgets/play/tester_page.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"
#include "widgets/play/play_log.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>

namespace tactus {

TesterPage::TesterPage(Editor& editor, QWidget& window)
    : Cover(window), m_editor(editor), m_title(headingLabel({}, 24)),
      m_progress(plainLabel({}, colour::dimText)), m_message(plainLabel()), m_name(new QLineEdit),
      m_isNew(new QRadioButton(tr("I am new to this game"))),
      m_isReturning(new QRadioButton(tr("I have played it before"))) {
    setObjectName("tester page");
    setAutoFillBackground(true);
    auto* area = new QScrollArea;
    makeScrolling(*area, makeForm());

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& label, void (TesterPage::*wish)()) {
        auto* button = new QPushButton(label);
        connect(button, &QPushButton::clicked, this, [this, wish] {
            keepAnswers();
            emit(this->*wish)();
        });
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("Play again"), &TesterPage::wantsPlay);
    addButton(tr("Save results…"), &TesterPage::wantsSaving)->setProperty("leads", true);
    buttons->addStretch();
    addButton(tr("Next tester"), &TesterPage::wantsNextTester);
    addButton(tr("Look in the editor"), &TesterPage::wantsEditor);

    auto* card = new QFrame;
    card->setObjectName("card");
    card->setMaximumSize(760, 620);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(28, 22, 28, 22);
    column->addWidget(m_title);
    column->addWidget(m_progress);
    column->addWidget(area, 1);
    column->addWidget(m_message);
    column->addLayout(buttons);
    (new QHBoxLayout(this))->addWidget(card);
    connect(&editor, &Editor::closing, this, &TesterPage::keepAnswers);
}

QWidget* TesterPage::makeForm() {
    m_name->setObjectName("name");
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_name->setMaxLength(60);
    m_isReturning->setObjectName("returning");
    m_keeping.after(*m_name, &QLineEdit::textEdited);
    for (QRadioButton* choice : {m_isNew, m_isReturning}) {
        connect(choice, &QRadioButton::clicked, this, [this] {
            keepAnswers();
            showQuestions();
            keepAnswers();
        });
    }
    auto* who = new QHBoxLayout;
    who->setSpacing(14);
    who->addWidget(m_name, 1);
    who->addWidget(m_isNew);
    who->addWidget(m_isReturning);
    m_questionRows = new QVBoxLayout;
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(0, 12, 0, 0);
    column->addLayout(who);
    column->addLayout(m_questionRows);
    column->addStretch();
    return form;
}

void TesterPage::open(const Brief& brief) {
    m_brief = brief;
    const Feedback own = m_editor.plays().ownFeedback();
    m_title->setText(tr("Playtest of %1").arg(qString(brief.title)));
    m_progress->setText(
        tr("%1 and %2 so far. Answer what you can, save the results, and send that file to the designer.")
            .arg(qString(counted(m_editor.plays().records().replays.size(), "play")),
                 qString(counted(own.notes.size(), "note"))));
    m_typed.clear();
    for (const Answer& answer : own.answers) m_typed[answer.question] = answer.text;
    m_name->setText(qString(own.signature));
    (own.isReturning ? m_isReturning : m_isNew)->setChecked(true);
    say({});
    showQuestions();
    cover();
    m_name->setFocus();
}

void TesterPage::say(const QString& message, bool isError) {
    m_message->setText(message);
    m_message->setStyleSheet("color: " + QColor(isError ? colour::error : colour::loop).name());
}

void TesterPage::showQuestions() {
    while (const std::unique_ptr<QLayoutItem> row{m_questionRows->takeAt(0)}) delete row->widget();
    m_questions.clear();
    QWidget* before = m_isReturning;
    for (const std::string& text :
         m_isReturning->isChecked() ? m_brief.questionsForReturning : m_brief.questionsForNew) {
        auto* answer = new QPlainTextEdit(qString(m_typed[text]));
        answer->setAccessibleName(qString(text));
        answer->setTabChangesFocus(true);
        answer->setFixedHeight(64);
        m_keeping.after(*answer, &QPlainTextEdit::textChanged);
        QLabel* label = plainLabel(qString(text));
        label->setContentsMargins(0, 10, 0, 0);
        m_questionRows->addWidget(label);
        m_questionRows->addWidget(answer);
        setTabOrder(std::exchange(before, answer), answer);
        m_questions.push_back({text, answer});
    }
}

void TesterPage::keepAnswers() {
    if (isHidden()) return;
    const Feedback kept = m_editor.plays().ownFeedback();
    Feedback own = kept;
    own.signature = m_name->text().trimmed().toStdString();
    own.isReturning = m_isReturning->isChecked();
    own.answers.clear();
    for (const Question& question : m_questions) {
        const std::string& typed = m_typed[question.text] =
            question.answer->toPlainText().trimmed().toStdString();
        if (!typed.empty()) own.answers.push_back({question.text, typed});
    }
    if (own != kept) m_editor.plays().setOwnFeedback(std::move(own));
}

} // namespace tactus
