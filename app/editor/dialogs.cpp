#include "app/editor/dialogs.h"

#include "app/editor/memory.h"
#include "audio/song_file.h"
#include "widgets/look/theme.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>

namespace tactus {
namespace {

std::optional<std::filesystem::path> answerOf(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return pathOf(dialog.selectedFiles().value(0));
}

} // namespace

QString songFilter() {
    QStringList patterns;
    for (const std::string_view extension : audio::songExtensions()) patterns << "*" + qString(extension);
    return QObject::tr("Songs (%1)").arg(patterns.join(' '));
}

std::optional<std::filesystem::path> askForFile(QWidget& window, const QString& title,
                                                const std::filesystem::path& folder, const QString& filter) {
    QFileDialog dialog(&window, title, pathText(folder), filter + QObject::tr(";;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return answerOf(dialog);
}

std::vector<std::filesystem::path> askForFiles(QWidget& window, const QString& title,
                                               const std::filesystem::path& folder, const QString& filter) {
    std::vector<std::filesystem::path> paths;
    for (const QString& name : QFileDialog::getOpenFileNames(&window, title, pathText(folder), filter))
        paths.push_back(pathOf(name));
    return paths;
}

std::optional<std::filesystem::path> askWhereToSave(QWidget& window, const QString& title,
                                                    const std::filesystem::path& suggestion,
                                                    const QString& filter) {
    QFileDialog dialog(&window, title, pathText(suggestion.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(pathText(suggestion.extension()));
    dialog.selectFile(pathText(suggestion.filename()));
    return answerOf(dialog);
}

std::optional<std::filesystem::path> askForFolder(QWidget& window, const QString& title,
                                                  const std::filesystem::path& start) {
    QFileDialog dialog(&window, title, pathText(start));
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return answerOf(dialog);
}

std::optional<int> askWhich(QWidget& window, const QString& title, const QString& question,
                            const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    for (const QString& answer : answers) box.addButton(answer, QMessageBox::AcceptRole);
    box.exec();
    const qsizetype index =
        box.clickedButton() == nullptr ? -1 : answers.indexOf(box.clickedButton()->text());
    return index < 0 ? std::nullopt : std::optional(int(index));
}

UnsavedChoice askAboutUnsaved(QWidget& window, const QString& name) {
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Unsaved work"),
                    QObject::tr("Save the changes to %1?").arg(name),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) return UnsavedChoice::Save;
    return answer == QMessageBox::Discard ? UnsavedChoice::Discard : UnsavedChoice::Cancel;
}

} // namespace tactus
