#pragma once

#include "editor-core/catch/files/export.h"
#include "editor-core/catch/files/mapset.h"
#include "widgets/editor/background_job.h"

#include <QCoreApplication>

namespace tactus {

class Banners;
class Documents;
class Editor;

/// What only osu! mapsets have: making one, adding to it, and sending it to the game. Whatever takes
/// long runs on a worker, behind a banner.
class Mapsets {
    Q_DECLARE_TR_FUNCTIONS(Mapsets)

public:
    Mapsets(Editor& editor, Banners& banners, Documents& documents);

    void askForNew();
    /// Asks where its folder goes.
    void createFrom(const std::filesystem::path& song);
    /// Under the next free name of the usual ones.
    void addDifficulty(osu::Start start);

    /// Copies it into the set, encoded if osu! does not take it, for every difficulty.
    void useSong(const std::filesystem::path& song);
    void useBackground(const std::filesystem::path& picture);
    void askForBackground();

    void exportArchive();
    /// It asks before it replaces a map that was edited in the game, unless it is told to.
    void saveToGame(bool replacesEdits = false);
    /// False if the user gave no answer.
    bool askForClient();

private:
    /// Runs `work` with the banner `doing` up, and then `done` if it succeeded.
    template <class Work, class Done>
    void run(const QString& doing, Work work, Done done);
    void fail(const std::string& cause);
    void tell(const QString& news);
    void adoptAs(const std::string& setting, const std::filesystem::path& file);
    std::optional<osu::SetContents> gather();
    void sendToSongs(const osu::SetContents& set, const std::filesystem::path& songs, bool replacesEdits);
    void explainMode();

    Editor& m_editor;
    Banners& m_banners;
    Documents& m_documents;
    /// Counts the workspaces opened, so that a result does not reach the wrong one.
    int m_opened = 0;
    BackgroundJob m_job;
};

} // namespace tactus
