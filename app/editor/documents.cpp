#include "app/editor/documents.h"

#include "app/editor/dialogs.h"
#include "app/editor/memory.h"
#include "app/editor/song_keeper.h"
#include "app/songs/songs.h"
#include "audio/song_file.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/files.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"
#include "widgets/timeline/timeline.h"

#include <QStandardPaths>

namespace tactus {
namespace {

namespace fs = std::filesystem;

fs::path demoFolder() {
    return pathOf(QCoreApplication::applicationDirPath()).parent_path() / "share/tactus/demo";
}

bool isInDemo(const fs::path& path) {
    return isSameFile(path.parent_path(), demoFolder());
}

QString levelFilter() {
    return Documents::tr("Levels (*.txt)");
}

Result<Workspace> workspaceFor(const fs::path& path) {
    std::error_code error;
    if (audio::isSongFile(path) && fs::is_regular_file(path, error)) return Workspace(newLevel(path));
    return openChart(path).map([](OpenFile file) {
        // The demo is the program's own, so saving it asks where.
        file.needsPath = isInDemo(file.path);
        return Workspace(std::move(file));
    });
}

} // namespace

QWidget& Documents::window() const {
    return *m_timeline.window();
}

fs::path Documents::usualFolder() const {
    const OpenFile& file = m_editor.workspace().active();
    if (!file.path.parent_path().empty() && !isInDemo(file.path)) return file.path.parent_path();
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
    // Asked first, as the answer may be to save the very file that is about to be read.
    if (mayClose()) show(workspaceFor(full));
}

void Documents::drop(const fs::path& path) {
    if (audio::isSongFile(path) && !m_songs.hasSound() && m_editor.chart().extent())
        m_songs.use(path);
    else
        open(path);
}

void Documents::openDemo() {
    open(demoFolder() / "level.txt");
    if (!isInDemo(m_editor.workspace().active().path)) return;
    m_banners.post(
        "file.demo",
        {Banner::Tone::News,
         tr("This is the demo. Space plays it; press 2 and tap the arrow keys to add to it as it plays."),
         {{tr("New level from a song…"), [this] { askForNewLevel(); }}}});
}

void Documents::show(Result<Workspace> workspace) {
    m_banners.withdraw("file.open");
    if (!workspace) {
        m_banners.post("file.open", {Banner::Tone::Error,
                                     tr("Cannot open %1").arg(qString(workspace.error())),
                                     {{tr("Open another…"), [this] { askToOpen(); }}}});
        return;
    }
    m_banners.withdrawAll("file.");
    const fs::path path = workspace->active().path;
    const bool hasHome = !workspace->active().needsPath;
    const FileMemory memory = hasHome ? recall(path) : FileMemory{};
    m_editor.open(std::move(*workspace));
    if (hasHome) noteRecentFile(path);
    if (memory.zoom) m_timeline.setZoom(*memory.zoom);
    m_editor.transport().seek(memory.playhead);
    m_timeline.setFocus();
}

void Documents::askToOpen() {
    if (const auto path =
            askForFile(window(), tr("Open"), usualFolder(), levelFilter() + ";;" + songFilter()))
        open(*path);
}

void Documents::askForNewLevel() {
    if (const auto path = askForFile(window(), tr("New level from a song"), usualFolder(), songFilter()))
        open(*path);
}

void Documents::rememberView() {
    const OpenFile& file = m_editor.workspace().active();
    if (!file.needsPath)
        remember(file.path, {m_songs.song(), m_editor.transport().position(), m_timeline.zoom()});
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
    const fs::path& path = m_editor.workspace().active().path;
    m_banners.withdraw("file.demo");
    noteRecentFile(path);
    rememberView();
    emit m_editor.said(tr("Saved %1").arg(pathText(path)));
    return true;
}

bool Documents::save() {
    if (m_editor.workspace().active().needsPath) return saveAs();
    return reportSave(m_editor.withWorkspace([](Workspace& workspace) { return workspace.save(); }));
}

bool Documents::saveAs() {
    const fs::path present = m_editor.workspace().active().path;
    const fs::path suggestion =
        isInDemo(present) ? unusedPath(usualFolder() / "demo.txt") : usualFolder() / present.filename();
    const std::optional<fs::path> path = askWhereToSave(window(), tr("Save as"), suggestion, levelFilter());
    if (!path) return false;

    // The song is named from the chart's folder, so the name changes with the folder.
    std::optional<fs::path> song = m_songs.song();
    if (song && isInDemo(*song)) {
        const fs::path copy = unusedPath(fs::path(*path).replace_extension(song->extension()));
        std::error_code error;
        if (fs::copy_file(*song, copy, error)) song = copy;
    }
    return reportSave(m_editor.withWorkspace([&](Workspace& workspace) {
        const Chart& chart = workspace.chart();
        Transaction renaming(workspace);
        const auto named = findNamedFile(path->parent_path(), chart.songName());
        if (song && !(named && isSameFile(*named, *song)))
            renaming.apply(chart.setSongName(nameFrom(path->parent_path(), *song)));
        return workspace.saveAs(*path).map([&] { renaming.commit("Point to the song from the new folder"); });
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
    m_editor.cancelGesture();
    rememberView();
    if (!m_editor.workspace().isModified()) return true;
    m_editor.transport().pause();
    const UnsavedChoice choice =
        askAboutUnsaved(window(), pathText(m_editor.workspace().active().path.filename()));
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save());
}

} // namespace tactus
