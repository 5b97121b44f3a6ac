#pragma once

#include "editor-core/document/workspace.h"
#include "widgets/editor/background_job.h"

#include <QCoreApplication>

namespace tactus {

class Banners;
class Editor;
class SongKeeper;
class Timeline;

/// Opening, saving and exporting. Whatever goes wrong becomes a banner, and leaves the work open.
class Documents {
    Q_DECLARE_TR_FUNCTIONS(Documents)

public:
    Documents(Editor& editor, Timeline& timeline, Banners& banners, SongKeeper& songs)
        : m_editor(editor), m_timeline(timeline), m_banners(banners), m_songs(songs) {}

    /// A chart, or a song to start a level for.
    void open(const std::filesystem::path& path);
    /// The same, except that a song goes to the open chart if that has none.
    void drop(const std::filesystem::path& path);
    void openDemo();
    void askToOpen();
    void askForNewLevel();

    bool save();
    bool saveAs();
    void exportForGame();

    /// Asks about unsaved work. False if the user wants to go on with it.
    bool mayClose();

private:
    void show(Result<Workspace> workspace);
    void rememberView();
    bool reportSave(const Result<>& saved);
    std::filesystem::path usualFolder() const;
    QWidget& window() const;

    Editor& m_editor;
    Timeline& m_timeline;
    Banners& m_banners;
    SongKeeper& m_songs;
    BackgroundJob m_export;
};

} // namespace tactus
