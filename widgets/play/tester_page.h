#pragma once

#include "editor-core/playtest/records.h"
#include "widgets/panels/deferred.h"
#include "widgets/play/cover.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QRadioButton;
class QVBoxLayout;

namespace tactus {

class Editor;

/// Between the plays of a playtest: the designer's questions, and the way to hand all back. What is
/// typed goes to the play log as it is typed.
class TesterPage : public Cover {
    Q_OBJECT

public:
    TesterPage(Editor& editor, QWidget& window);

    void open(const Brief& brief);
    void say(const QString& message, bool isError = false);
    /// Hands what was typed last to the log.
    void keepAnswers();

signals:
    void wantsPlay();
    void wantsSaving();
    void wantsEditor();
    void wantsNextTester();

private:
    struct Question {
        std::string text;
        QPlainTextEdit* answer = nullptr;
    };

    QWidget* makeForm();
    void showQuestions();

    Editor& m_editor;
    Brief m_brief;
    QLabel* m_title;
    QLabel* m_progress;
    QLabel* m_message;
    QLineEdit* m_name;
    QRadioButton* m_isNew;
    QRadioButton* m_isReturning;
    QVBoxLayout* m_questionRows = nullptr;
    std::vector<Question> m_questions;
    /// By question. Only the shown ones are handed back, but the tester may change back to the others.
    std::map<std::string, std::string> m_typed;
    Deferred m_keeping{[this] { keepAnswers(); }, 300};
};

} // namespace tactus
