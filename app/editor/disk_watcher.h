#pragma once

#include "editor-core/document/workspace.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>
#include <QTimer>

namespace tactus {

class Banners;
class Editor;

/// Follows what other programs do to the open files. One without unsaved edits is read again as a step;
/// otherwise the user chooses, and the other version is kept.
class DiskWatcher : public QObject {
    Q_DECLARE_TR_FUNCTIONS(DiskWatcher)

public:
    DiskWatcher(Editor& editor, Banners& banners);

    /// For work that has come back from a journal: the disk's version is shown, and undo leads to the other.
    void catchUp();
    void look();

private:
    void watch();
    std::vector<Rival> rivals();
    /// Returns those that cannot be read.
    std::vector<Rival> reload(std::vector<Rival> taken);
    void offerChoice(const std::vector<Rival>& conflicts);
    void keepMine(const std::vector<Rival>& conflicts);
    void showGone();

    Editor& m_editor;
    Banners& m_banners;
    QFileSystemWatcher m_watcher;
    std::set<std::filesystem::path> m_watched;
    /// Where the history holds recovered work that a changed file has taken the place of.
    std::size_t m_stepOfWork = 0;
    QTimer m_settling;
};

} // namespace tactus
