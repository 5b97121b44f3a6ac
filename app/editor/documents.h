#pragma once

#include "app/editor/disk_watcher.h"
#include "app/editor/earlier_versions.h"
#include "app/editor/safekeeping.h"
#include "app/editor/skins.h"
#include "editor-core/document/workspace.h"
#include "widgets/editor/background_job.h"
#include "widgets/editor/companion_watcher.h"
#include "widgets/timeline/chart_view.h"

#include <QCoreApplication>

namespace tactus {

class Banners;
class Editor;
class Mapsets;
class Playtests;
class Runs;
class SongKeeper;
class Timeline;

/// Opening, saving and exporting. Whatever goes wrong becomes a banner, and leaves the work open.
class Documents {
    Q_DECLARE_TR_FUNCTIONS(Documents)

public:
    Documents(Editor& editor, Timeline& timeline, Banners& banners, SongKeeper& songs, Mapsets& mapsets,
              Playtests& playtests, Runs& runs)
        : m_editor(editor), m_timeline(timeline), m_banners(banners), m_songs(songs), m_mapsets(mapsets),
          m_playtests(playtests), m_runs(runs) {}

    /// A chart, a mapset, a run, a playtest or its results, a skin, or a song to start a level for.
    void open(const std::filesystem::path& path);
    /// The same, except that a song goes to the open chart if that has none, and a picture to a map.
    void drop(const std::filesystem::path& path);
    void openDemo(Game game = Game::Arrows);
    void askToOpen();
    void askToOpenFolder();
    void askForNewLevel();

    bool save();
    bool saveAs();
    void exportForGame();
    Skins& skins() { return m_skins; }
    void findCompanionsAgain() { m_companions.lookAgain(); }

    /// Asks about unsaved work. False if the user wants to go on with it.
    bool mayClose();
    /// In place of the open work, once `mayClose` has agreed.
    void show(Workspace workspace);
    /// The window is closing, after `mayClose`.
    void close() { m_safekeeping.close(); }
    /// Of programs that ended without closing it. False if there is none.
    bool offerUnsavedWork(bool opensNewest = false);
    void browseVersions() { m_versions.browse(); }
    /// Where file dialogs start.
    std::filesystem::path usualFolder() const;

private:
    void show(recovery::Resumed resumed);
    std::optional<std::filesystem::path> songFor(const std::filesystem::path& newHome) const;
    void rememberView();
    bool reportSave(const Result<>& saved);

    QWidget& window() const;

    Editor& m_editor;
    Timeline& m_timeline;
    Banners& m_banners;
    SongKeeper& m_songs;
    Mapsets& m_mapsets;
    Playtests& m_playtests;
    Runs& m_runs;
    Safekeeping m_safekeeping{m_editor, m_banners};
    DiskWatcher m_disk{m_editor, m_banners};
    EarlierVersions m_versions{m_editor, m_banners};
    BackgroundJob m_export;
    CompanionWatcher m_companions{m_editor};
    Skins m_skins{m_editor, m_banners};
};

} // namespace tactus
