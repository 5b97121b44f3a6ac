#include "app/editor/song_keeper.h"

#include "app/editor/dialogs.h"
#include "app/editor/mapsets.h"
#include "app/editor/memory.h"
#include "app/songs/songs.h"
#include "editor-core/document/files.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"
#include "widgets/timeline/chart_view.h"

namespace tactus {

SongKeeper::SongKeeper(Editor& editor, Banners& banners, Mapsets& mapsets)
    : m_editor(editor), m_banners(banners), m_mapsets(mapsets) {
    connect(&editor, &Editor::opened, this, [this] { m_sought.reset(); });
    connect(&editor, &Editor::historyChanged, this, &SongKeeper::findAgain);
    connect(&editor.transport(), &Transport::songChanged, this, &SongKeeper::showTrouble);
}

void SongKeeper::choose() {
    const std::filesystem::path folder = (m_editor.workspace().package() != nullptr ? std::nullopt : song())
                                             .value_or(m_editor.workspace().home())
                                             .parent_path();
    if (const auto chosen = askForFile(*m_banners.window(), tr("Choose the song"), folder, songFilter()))
        use(*chosen);
}

void SongKeeper::use(const std::filesystem::path& song) {
    m_sought.reset();
    if (m_editor.view().game() == Game::Catch) {
        m_mapsets.useSong(song);
        return;
    }
    const std::string name = nameFrom(m_editor.workspace().active().path.parent_path(), song);
    m_editor.edit("Choose the song", [&] { return m_editor.chart().setSongName(name); });
}

std::optional<std::filesystem::path> SongKeeper::song() const {
    const auto& playing = m_editor.transport().song();
    return playing ? std::optional(playing->path()) : std::nullopt;
}

bool SongKeeper::hasSound() const {
    const auto& playing = m_editor.transport().song();
    return playing && playing->state() != audio::Song::State::Failed;
}

void SongKeeper::findAgain() {
    const OpenFile& file = m_editor.workspace().active();
    const std::pair sought{file.path, file.chart->songName()};
    if (std::exchange(m_sought, sought) == sought) return;

    // A map has to name its song, and inside its own set.
    const bool isMap = m_editor.view().game() == Game::Catch;
    std::optional<std::filesystem::path> found = isMap || m_editor.workspace().package() != nullptr
                                                     ? m_editor.workspace().findFile(sought.second)
                                                     : findSong(file);
    if (!found && !isMap && !file.needsPath) {
        // The remembered song stands in for a name that was erased or has moved, never for another song.
        const std::optional<std::filesystem::path> remembered = recall(file.path).song;
        std::error_code ignored;
        if (remembered && std::filesystem::is_regular_file(*remembered, ignored) &&
            (sought.second.empty() || sought.second.ends_with(remembered->filename().string())))
            found = remembered;
    }
    if (!found || !song() || !isSameFile(*found, *song()) || !hasSound()) m_editor.transport().setSong(found);
    showTrouble();
}

void SongKeeper::showTrouble() {
    if (hasSound()) {
        m_banners.withdraw("song");
        return;
    }
    const auto& failed = m_editor.transport().song();
    const QString name = qString(m_editor.chart().songName());
    QString cause = failed           ? qString(failed->error())
                    : name.isEmpty() ? tr("No song is chosen")
                                     : tr("The song %1 is missing").arg(name);
    if (!cause.endsWith('.')) cause += '.';
    m_banners.post("song", {.text = tr("%1 A metronome plays in its place.").arg(cause),
                            .buttons = {{tr("Choose the song…"), [this] { choose(); }}}});
}

} // namespace tactus
