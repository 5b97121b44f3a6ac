#include "app/editor/dialogs.h"

#include "app/editor/memory.h"
#include "audio/song_file.h"
#include "widgets/look/theme.h"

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

std::optional<std::filesystem::path> askWhereToSave(QWidget& window, const QString& title,
                                                    const std::filesystem::path& suggestion,
                                                    const QString& filter) {
    QFileDialog dialog(&window, title, pathText(suggestion.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(pathText(suggestion.extension()));
    dialog.selectFile(pathText(suggestion.filename()));
    return answerOf(dialog);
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
