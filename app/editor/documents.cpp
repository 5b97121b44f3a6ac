#include "app/editor/documents.h"

#include "app/editor/dialogs.h"
#include "app/editor/mapsets.h"
#include "app/editor/memory.h"
#include "app/editor/playtests.h"
#include "app/editor/runs.h"
#include "app/editor/song_keeper.h"
#include "app/editor/tempo_finder.h"
#include "app/songs/songs.h"
#include "audio/song_file.h"
#include "editor-core/catch/map.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/files.h"
#include "editor-core/playtest/play_store.h"
#include "editor-core/playtest/playtest.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/look/skin.h"
#include "widgets/panels/banners.h"
#include "widgets/timeline/timeline.h"

#include <QImageReader>
#include <QLockFile>
#include <QStandardPaths>

namespace tactus {
namespace {

namespace fs = std::filesystem;

constexpr auto songStep = "Point to the song from the new folder";

QString levelFilter() {
    return Documents::tr("Levels (*.txt)");
}

bool isSong(const fs::path& path) {
    std::error_code error;
    return audio::isSongFile(path) && fs::is_regular_file(path, error);
}

/// A new level that has only been timed by itself holds no work of the user's.
bool isOnlyTimed(const Workspace& workspace) {
    const auto& steps = workspace.history().steps();
    return workspace.active().needsPath && !workspace.chart().extent() && steps.size() == 1 &&
           steps.front().name == timingStep;
}

Result<Workspace> workspaceFor(const fs::path& path, std::vector<std::string>& leftOut) {
    if (isSong(path)) return Workspace(newLevel(path));
    if (isSameFile(path, demoFolder())) return workspaceFor(path / "catch.osu", leftOut);
    if (!isInDemo(path)) return openWorkspace(path, &leftOut);
    // The demo is the program's own, so saving it asks where.
    return openChart(path).map([](OpenFile file) {
        file.needsPath = true;
        return Workspace(std::move(file));
    });
}

/// If it cannot be copied, the checks say that it is missing.
void takeBackgroundAlong(const Workspace& workspace, const fs::path& folder) {
    const auto* const map = dynamic_cast<const osu::Map*>(&workspace.chart());
    const std::string name = map != nullptr ? map->backgroundName() : "";
    const std::optional<fs::path> picture = staysInFolder(name) ? workspace.findFile(name) : std::nullopt;
    if (picture && !findNamedFile(folder, name)) copyFile(*picture, folder / name);
}

/// Saves the difficulties that still lie in the demo's folder beside the active one, with its song.
Result<> moveOutOfDemo(Workspace& workspace) {
    const std::size_t shown = workspace.activeIndex();
    const fs::path folder = workspace.active().path.parent_path();
    const std::string song = workspace.chart().songName();
    Result<> moved;
    for (std::size_t file = 0; file < workspace.files().size() && moved; ++file) {
        if (!isInDemo(workspace.files()[file].path)) continue;
        workspace.activate(file);
        if (workspace.chart().songName() != song)
            workspace.perform(songStep, workspace.chart().setSongName(song));
        moved = workspace.saveAs(unusedPath(folder / workspace.chart().fileName()));
    }
    workspace.activate(shown);
    return moved;
}

} // namespace

QWidget& Documents::window() const {
    return *m_timeline.window();
}

fs::path Documents::usualFolder() const {
    const fs::path home = m_editor.workspace().home();
    if (!home.parent_path().empty() && !isInDemo(home)) return home.parent_path();
    const std::vector<fs::path> recent = recentFiles();
    if (!recent.empty()) return recent.front().parent_path();
    const fs::path documents = pathOf(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    std::error_code error;
    return fs::is_directory(documents, error)
               ? documents
               : pathOf(QStandardPaths::writableLocation(QStandardPaths::HomeLocation));
}

void Documents::open(const fs::path& path) {
    std::error_code ignored;
    const fs::path full = fs::absolute(path, ignored);
    if (hasExtension(full, resultsExtension)) return m_playtests.openResults(full);
    if (runs::isRunName(full)) return m_runs.open(full);
    if (isSkin(full)) return m_skins.choose(full);
    // Asked first, as the answer may be to save the very file that is about to be read.
    if (!mayClose()) return;
    std::vector<std::string> leftOut;
    Result<Workspace> workspace = workspaceFor(full, leftOut);
    m_banners.withdraw("file.open");
    if (!workspace) {
        m_banners.post("file.open", {Banner::Tone::Error,
                                     tr("Cannot open %1").arg(qString(workspace.error())),
                                     {{tr("Open another…"), [this] { askToOpen(); }}}});
        return;
    }
    show(m_safekeeping.resume(std::move(*workspace)));
    if (!leftOut.empty())
        m_banners.post(
            "file.open",
            {.text =
                 tr("Left out of the set: %1").arg(qString(fmt::format("{}", fmt::join(leftOut, "; "))))});
    if (hasExtension(full, playtestExtension))
        readBrief(full).map([&](Brief brief) { m_playtests.begin(std::move(brief)); });
    if (!isSong(full)) return;
    m_banners.post("file.start", {Banner::Tone::News,
                                  tr("This is a new Violet Rush level."),
                                  {{tr("Make an osu!catch mapset instead…"),
                                    [this, full] { m_mapsets.createFrom(full); }}}});
}

void Documents::drop(const fs::path& path) {
    const bool isMap = m_editor.view().game() == Game::Catch;
    if (isSong(path) && !m_songs.hasSound() && (isMap || m_editor.chart().extent()))
        m_songs.use(path);
    else if (const QByteArray format = QImageReader::imageFormat(pathText(path));
             isMap && (format == "jpeg" || format == "png"))
        m_mapsets.useBackground(path);
    else
        open(path);
}

void Documents::openDemo(Game game) {
    open(demoFolder() / (game == Game::Catch ? "catch.osu" : "level.txt"));
    if (game == Game::Catch || !isInDemo(m_editor.workspace().active().path) ||
        m_editor.workspace().isModified())
        return;
    m_banners.post(
        "file.start",
        {Banner::Tone::News,
         tr("This is the demo. Space plays it; press 2 and tap the arrow keys to add to it as it plays."),
         {{tr("New level from a song…"), [this] { askForNewLevel(); }},
          {tr("The catch demo"), [this] { openDemo(Game::Catch); }}}});
}

bool Documents::offerUnsavedWork(bool opensNewest) {
    const auto open = [this](const recovery::Orphan& orphan) {
        if (!mayClose()) return;
        Result<recovery::Resumed> resumed = recovery::adopt(orphan);
        if (!resumed) return emit m_editor.said(tr("It cannot be opened: %1").arg(qString(resumed.error())));
        show(std::move(*resumed));
    };
    const std::optional<recovery::Orphan> newest = m_safekeeping.offerOrphans(open);
    if (newest && opensNewest) open(*newest);
    return newest.has_value();
}

void Documents::show(Workspace workspace) {
    show(recovery::Resumed{std::move(workspace)});
}

void Documents::show(recovery::Resumed resumed) {
    m_safekeeping.close();
    Workspace& workspace = resumed.workspace;
    workspace.onReplace = m_versions.keeper();
    m_banners.withdrawAll("file.");
    const bool hasHome = !workspace.active().needsPath;
    const FileMemory memory = hasHome ? recall(workspace.home()) : FileMemory{};
    m_editor.open(std::move(workspace));
    m_safekeeping.follow(resumed);
    m_disk.catchUp();
    if (hasHome) noteRecentFile(m_editor.workspace().home());
    if (memory.zoom) m_timeline.setZoom(*memory.zoom);
    if (memory.snapsToHeardBeats) m_editor.analysis().setSnap(SongAnalysis::Snap::HeardBeats);
    // A first look shows the first event, however long the song's introduction.
    const Seconds first = m_editor.chart().extent().value_or(TimeSpan{}).start;
    constexpr Seconds soon{3};
    const bool startsAtEvent =
        memory.playhead == Seconds{} && first > (m_editor.view().game() == Game::Catch ? Seconds{0.5} : soon);
    m_editor.transport().seek(
        startsAtEvent ? first : std::max(memory.playhead, Seconds{} - m_editor.view().shownTime({})));
    m_timeline.setFocus();
}

void Documents::askToOpen() {
    const QString filter =
        tr("Levels, maps, mapsets, runs and playtests (*.txt *.osu *.osz *.toml *%1 *%2);;")
            .arg(qString(playtestExtension), qString(resultsExtension)) +
        songFilter();
    if (const auto path = askForFile(window(), tr("Open"), usualFolder(), filter)) open(*path);
}

void Documents::askToOpenFolder() {
    if (const auto folder = askForFolder(window(), tr("Open a mapset's folder"), usualFolder()))
        open(*folder);
}

void Documents::askForNewLevel() {
    if (const auto path = askForFile(window(), tr("New level from a song"), usualFolder(), songFilter()))
        open(*path);
}

void Documents::rememberView() {
    if (m_editor.workspace().active().needsPath) return;
    remember(m_editor.workspace().home(),
             {m_songs.song(), m_editor.transport().position(),
              m_timeline.hasUsualZoom() ? std::nullopt : std::optional(m_timeline.zoom()),
              m_editor.analysis().snap() == SongAnalysis::Snap::HeardBeats});
}

bool Documents::reportSave(const Result<>& saved) {
    m_banners.withdraw("file.save");
    if (!saved) {
        m_banners.post("file.save",
                       {Banner::Tone::Error,
                        tr("Not saved: %1. Your work is still open.").arg(qString(saved.error())),
                        {{tr("Save as…"), [this] { saveAs(); }}}});
        return false;
    }
    const fs::path path = m_editor.workspace().home();
    m_banners.withdraw("file.start");
    noteRecentFile(path);
    rememberView();
    emit m_editor.said(tr("Saved %1").arg(pathText(path)));
    return true;
}

bool Documents::save() {
    if (m_editor.workspace().active().needsPath) return saveAs();
    // So that no other window saves between the look at the disk and the write.
    QLockFile turn(pathText(dataFolder("saving.lock")));
    turn.tryLock(2000);
    m_disk.look();
    return reportSave(m_editor.withWorkspace([](Workspace& workspace) {
        return moveOutOfDemo(workspace).and_then([&] { return workspace.save(); });
    }));
}

/// The song as a chart at `newHome` will find it. The demo's song goes along, and so does a map's,
/// which must lie in the map's own folder.
std::optional<fs::path> Documents::songFor(const fs::path& newHome) const {
    std::optional<fs::path> song = m_songs.song();
    const bool goesAlong = song && (isInDemo(*song) || m_editor.workspace().package() != nullptr ||
                                    m_editor.view().game() == Game::Catch);
    if (!goesAlong) return song;
    const auto named = findNamedFile(newHome.parent_path(), m_editor.chart().songName());
    if (named && isSameFile(*named, *song)) return song;
    const fs::path name = isInDemo(*song) ? fs::path(newHome.filename()).replace_extension(song->extension())
                                          : song->filename();
    const fs::path copy = unusedPath(newHome.parent_path() / name);
    return copyFile(*song, copy) ? copy : song;
}

bool Documents::saveAs() {
    const fs::path present = m_editor.workspace().active().path;
    const bool isMap = m_editor.view().game() == Game::Catch;
    const fs::path suggestion =
        !isInDemo(present) ? usualFolder() / present.filename()
                           : unusedPath(usualFolder() / (isMap ? m_editor.chart().fileName() : "demo.txt"));
    const std::optional<fs::path> path =
        askWhereToSave(window(), tr("Save as"), suggestion, isMap ? tr("Maps (*.osu)") : levelFilter());
    if (!path) return false;
    if (isInDemo(*path)) return reportSave(failure("the demo's folder is part of Tactus itself"));

    // The song is named from the chart's folder, so the name changes with the folder.
    const std::optional<fs::path> song = songFor(*path);
    takeBackgroundAlong(m_editor.workspace(), path->parent_path());
    return reportSave(m_editor.withWorkspace([&](Workspace& workspace) {
        const Chart& chart = workspace.chart();
        Transaction renaming(workspace);
        const auto named = findNamedFile(path->parent_path(), chart.songName());
        if (song && !(named && isSameFile(*named, *song)))
            renaming.apply(chart.setSongName(nameFrom(path->parent_path(), *song)));
        return workspace.saveAs(*path).map([&] { renaming.commit(songStep); }).and_then([&] {
            return moveOutOfDemo(workspace);
        });
    }));
}

void Documents::exportForGame() {
    if (m_export.isRunning()) return;
    const OpenFile& file = m_editor.workspace().active();
    const fs::path suggestion = usualFolder() / (file.path.stem().string() + " for game.txt");
    const std::optional<fs::path> path =
        askWhereToSave(window(), tr("Export for the game"), suggestion, levelFilter());
    if (!path) return;
    m_banners.withdraw("file.export");
    if (isSameFile(*path, file.path)) {
        m_banners.post(
            "file.export",
            {Banner::Tone::Error, tr("Not exported: that is the level being edited. Choose another name.")});
        return;
    }
    m_editor.cancelGesture();
    m_banners.post("file.export", {Banner::Tone::News, tr("Exporting…")});
    const std::shared_ptr<const Chart> snapshot = m_editor.chart().snapshot();
    m_export.start(
        [snapshot, song = songForExport(m_songs.song()), target = *path] {
            return arrows::exportForGame(static_cast<const arrows::Level&>(*snapshot), song, target);
        },
        [this](const Result<arrows::Exported>& exported) {
            if (!exported) {
                m_banners.post("file.export",
                               {Banner::Tone::Error, tr("Not exported: %1").arg(qString(exported.error()))});
                return;
            }
            QString text = tr("Exported %1.").arg(pathText(exported->written.front()));
            constexpr std::size_t mostNotes = 4;
            for (const std::string& note : exported->notes | std::views::take(mostNotes))
                text += ' ' + qString(note);
            m_banners.post("file.export", {Banner::Tone::News, text});
        });
}

bool Documents::mayClose() {
    emit m_editor.closing();
    m_editor.cancelGesture();
    rememberView();
    if (!m_editor.workspace().isModified() || isOnlyTimed(m_editor.workspace())) return true;
    m_editor.transport().pause();
    const UnsavedChoice choice = askAboutUnsaved(window(), pathText(m_editor.workspace().home().filename()));
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save());
}

} // namespace tactus
