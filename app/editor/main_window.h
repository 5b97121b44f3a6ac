#pragma once

#include "app/editor/action_set.h"
#include "app/editor/derivations.h"
#include "app/editor/documents.h"
#include "app/editor/mapsets.h"
#include "app/editor/playtests.h"
#include "app/editor/runs.h"
#include "app/editor/song_keeper.h"
#include "app/editor/start.h"
#include "app/editor/tempo_finder.h"
#include "widgets/editor/editor.h"

#include <QMainWindow>

class QSplitter;

namespace tactus {

class CommandPalette;
class SidePanels;

/// Puts the parts together, and does nothing else. It starts on an empty level, with no sound device.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Editor& editor() { return m_editor; }
    Timeline& timeline() { return *m_timeline; }
    Documents& documents() { return m_documents; }
    Start& start() { return m_start; }
    PlayMode& playMode() { return m_playtests.mode(); }
    Runs& runs() { return m_runs; }
    const TempoFinder& tempoFinder() const { return m_tempoFinder; }
    void startSound();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The preview, or while the song is timed by hand the beats.
    QWidget* makePreviewPlace();
    void layOut();
    /// Shares the window out as the user last did for this game.
    void divide();
    QString splitKey(const QSplitter& splitter) const;
    void bringUp(Panel panel);
    void showTitle();

    Editor m_editor;
    Timeline* m_timeline;
    Banners* m_banners;
    Mapsets m_mapsets;
    SongKeeper m_songs;
    Documents m_documents;
    Playtests m_playtests;
    Runs m_runs{*this, m_editor, *m_banners, m_documents, m_playtests};
    TempoFinder m_tempoFinder;
    Derivations m_derivations{m_editor, *m_banners, m_documents, m_songs};
    Start m_start{*this, m_editor, *m_banners, m_documents, m_mapsets, m_runs};
    ActionSet m_actions;
    SidePanels* m_panels;
    QSplitter* m_columns = nullptr;
    QSplitter* m_side = nullptr;
    CommandPalette* m_palette = nullptr;
};

} // namespace tactus
