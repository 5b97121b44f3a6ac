#include "app/editor/questions_dialog.h"

#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace tactus {

bool askForQuestions(QWidget& window, Brief& brief) {
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Make a playtest"));
    dialog.resize(560, 420);
    auto* column = new QVBoxLayout(&dialog);
    QString about = QObject::tr("A playtest is one file with the chart as it is now, all that it takes to "
                                "play it, and your questions, one a line.");
    if (!brief.mods.empty())
        about += QObject::tr(" It will be played with the mods %1.").arg(qString(brief.mods));
    column->addWidget(plainLabel(about, colour::dimText));
    QSettings settings;
    const auto addBox = [&](const QString& key, const QString& label, const QString& usual) {
        auto* box = new QPlainTextEdit(settings.value(key, usual).toString());
        box->setObjectName(key);
        box->setAccessibleName(label);
        box->setTabChangesFocus(true);
        column->addWidget(plainLabel(label));
        column->addWidget(box);
        return box;
    };
    const std::array boxes{
        std::pair(
            &brief.questionsForNew,
            addBox("playtest/for-new", QObject::tr("For new players"),
                   QObject::tr("Was it clear what to do? Where was it not?\nWhich part was the most fun?\n"
                               "Did any miss feel unfair?"))),
        std::pair(&brief.questionsForReturning,
                  addBox("playtest/for-returning", QObject::tr("For returning players"),
                         QObject::tr("Is it easier or harder than what you played before?\n"
                                     "Where does it not follow the music?\nWhat would you cut?")))};
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QObject::tr("Make it…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);

    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    for (const auto& [questions, box] : boxes) {
        settings.setValue(box->objectName(), box->toPlainText());
        for (const QString& line : box->toPlainText().split('\n')) {
            const std::string question = line.trimmed().toStdString();
            if (!question.empty() && std::ranges::count(*questions, question) == 0)
                questions->push_back(question);
        }
    }
    return isAccepted;
}

} // namespace tactus
