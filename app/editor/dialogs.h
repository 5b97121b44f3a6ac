#pragma once

#include <QStringList>

#include <filesystem>
#include <optional>
#include <vector>

class QWidget;

// The only modal windows: each answers something that the user has just asked for.
namespace tactus {

QString songFilter();

std::optional<std::filesystem::path> askForFile(QWidget& window, const QString& title,
                                                const std::filesystem::path& folder, const QString& filter);

std::vector<std::filesystem::path> askForFiles(QWidget& window, const QString& title,
                                               const std::filesystem::path& folder, const QString& filter);

/// The answer has the suggestion's extension unless the user typed another.
std::optional<std::filesystem::path> askWhereToSave(QWidget& window, const QString& title,
                                                    const std::filesystem::path& suggestion,
                                                    const QString& filter);

std::optional<std::filesystem::path> askForFolder(QWidget& window, const QString& title,
                                                  const std::filesystem::path& start);

/// The index of the answer.
std::optional<int> askWhich(QWidget& window, const QString& title, const QString& question,
                            const QStringList& answers);

enum class UnsavedChoice { Save, Discard, Cancel };
UnsavedChoice askAboutUnsaved(QWidget& window, const QString& name);

} // namespace tactus
