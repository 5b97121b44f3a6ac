#include "app/editor/mapsets.h"

#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "app/editor/earlier_versions.h"
#include "app/editor/memory.h"
#include "audio/song_file.h"
#include "editor-core/document/files.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <taglib/fileref.h>
#include <taglib/tag.h>

namespace tactus {
namespace {

namespace fs = std::filesystem;

constexpr auto lazerKey = "osu/lazerProgram";
constexpr auto mapperKey = "osu/mapper";

osu::NewMapset mapsetFor(const fs::path& song, std::string mapper) {
    osu::NewMapset set{.song = song, .creator = std::move(mapper), .writeOgg = [song](const fs::path& copy) {
                           return audio::writeOggVorbis(song, copy);
                       }};
    const TagLib::FileRef file(song.c_str(), false);
    if (const TagLib::Tag* tags = file.isNull() ? nullptr : file.tag()) {
        set.title = tags->title().to8Bit(true);
        set.artist = tags->artist().to8Bit(true);
    }
    return set;
}

} // namespace

Mapsets::Mapsets(Editor& editor, Banners& banners, Documents& documents)
    : m_editor(editor), m_banners(banners), m_documents(documents) {
    QObject::connect(&editor, &Editor::opened, &banners, [this] { ++m_opened; });
    QObject::connect(&editor, &Editor::switched, &banners, [this] { explainMode(); });
    // The name that the mapper last typed signs the next new set.
    QObject::connect(&editor, &Editor::settingChanged, &banners,
                     [](const QString& key, const QString& value) {
                         if (key == "creator") QSettings().setValue(mapperKey, value);
                     });
}

template <class Work, class Done>
void Mapsets::run(const QString& doing, Work work, Done done) {
    if (m_job.isRunning()) {
        emit m_editor.said(tr("Wait for the work that the banner tells of."));
        return;
    }
    tell(doing);
    m_job.start(std::move(work), [this, done = std::move(done)](auto result) {
        m_banners.withdraw("file.mapset");
        if (result)
            done(std::move(result));
        else
            fail(result.error());
    });
}

void Mapsets::fail(const std::string& cause) {
    m_banners.withdraw("file.mapset");
    m_banners.post("file.mapset", {Banner::Tone::Error, qString(cause)});
}

void Mapsets::tell(const QString& news) {
    m_banners.withdraw("file.mapset");
    m_banners.post("file.mapset", {Banner::Tone::News, news});
}

void Mapsets::explainMode() {
    const osu::Mode mode =
        m_editor.view().game() == Game::Catch ? osu::mapOf(m_editor).header().mode : osu::Mode::Catch;
    if (mode == osu::Mode::Catch) {
        m_banners.withdraw("mode");
    } else if (mode == osu::Mode::Standard) {
        m_banners.post(
            "mode",
            {Banner::Tone::News,
             tr("This is an osu!standard map, shown as catch converts it. Saving keeps it osu!standard."),
             {{tr("Make a catch difficulty from it"), [this] { addDifficulty(osu::Start::Copy); }}}});
    } else {
        m_banners.post("mode",
                       {Banner::Tone::News,
                        tr("This is a %1 map: its timing and song set-up can be edited, but not its notes.")
                            .arg(mode == osu::Mode::Taiko ? "taiko" : "mania"),
                        {{tr("Start a catch difficulty with this timing"),
                          [this] { addDifficulty(osu::Start::Empty); }}}});
    }
}

void Mapsets::askForNew() {
    if (const auto song = askForFile(*m_banners.window(), tr("New catch mapset from a song"),
                                     m_documents.usualFolder(), songFilter()))
        createFrom(*song);
}

void Mapsets::createFrom(const fs::path& song) {
    const auto parent =
        askForFolder(*m_banners.window(), tr("Where the mapset's folder goes"), song.parent_path());
    if (!parent) return;
    const std::string mapper =
        QSettings().value(mapperKey, qEnvironmentVariable("USER", "Mapper")).toString().toStdString();
    run(
        tr("Making the mapset…"),
        [=] {
            return audio::songLength(song)
                .and_then([&](double) { return osu::createMapset(*parent, mapsetFor(song, mapper)); })
                .map([](const Workspace& made) { return made.active().path; });
        },
        [this](const Result<fs::path>& path) { m_documents.open(*path); });
}

void Mapsets::addDifficulty(osu::Start start) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(m_editor.workspace().files(), [&](const OpenFile& file) {
            return qString(static_cast<const osu::Map&>(*file.chart).header()[osu::Key::Version])
                       .compare(qString(name), Qt::CaseInsensitive) == 0;
        });
    };
    constexpr std::array usual{"Salad", "Platter", "Rain", "Overdose", "Cup"};
    std::string name = usual.front();
    for (std::size_t i = 1; isTaken(name); ++i)
        name = i < usual.size() ? usual[i] : fmt::format("Difficulty {}", i + 1);
    const Result<> added = m_editor.withWorkspace(
        [&](Workspace& workspace) { return osu::addDifficulty(workspace, name, start); });
    emit m_editor.said(added ? tr("Added %1. Song set-up (F4) renames it.").arg(qString(name))
                             : qString(added.error()));
}

void Mapsets::adoptAs(const std::string& setting, const fs::path& file) {
    std::string name;
    Result<> done = m_editor.withWorkspace([&](Workspace& workspace) -> Result<> {
        if (workspace.active().needsPath)
            return failure("Save the map first, so that it has a folder for its files.");
        return workspace.adopt(file).map([&](std::string adopted) { name = std::move(adopted); });
    });
    if (done) done = m_editor.changeSetting(setting, name);
    if (!done) fail(done.error());
}

void Mapsets::useSong(const fs::path& song) {
    if (osu::isGameSong(song)) {
        adoptAs("song", song);
        return;
    }
    const auto folder = std::make_shared<QTemporaryDir>();
    const fs::path ogg = pathOf(folder->path()) / song.filename().replace_extension(".ogg");
    run(
        tr("Encoding the song as Ogg Vorbis…"), [=] { return audio::writeOggVorbis(song, ogg); },
        [this, folder, ogg, opened = m_opened](const Result<>&) {
            if (opened == m_opened) adoptAs("song", ogg);
        });
}

void Mapsets::useBackground(const fs::path& picture) {
    adoptAs("background", picture);
}

void Mapsets::askForBackground() {
    if (const auto picture = askForFile(*m_banners.window(), tr("Choose the background"),
                                        m_documents.usualFolder(), tr("Pictures (*.jpg *.jpeg *.png)")))
        useBackground(*picture);
}

std::optional<osu::SetContents> Mapsets::gather() {
    m_editor.cancelGesture();
    Result<osu::SetContents> set = osu::gatherMapset(m_editor.workspace());
    if (!set) {
        fail(set.error());
        return std::nullopt;
    }
    if (set->leftOut.empty())
        m_banners.withdraw("file.left-out");
    else
        m_banners.post("file.left-out", {.text = qString(leftOutText(*set))});
    return std::move(*set);
}

void Mapsets::exportArchive() {
    const std::optional<osu::SetContents> set = gather();
    if (!set) return;
    // Beside the set's folder, since all that is inside it would go into the next export.
    const fs::path usual = m_documents.usualFolder();
    const fs::path folder =
        isSameFile(usual, set->folder) && usual.filename().string().find(set->name) != std::string::npos
            ? usual.parent_path()
            : usual;
    const auto path = askWhereToSave(*m_banners.window(), tr("Export the mapset"),
                                     folder / (set->name + ".osz"), tr("Mapsets (*.osz)"));
    if (!path) return;
    if (isSameFile(*path, m_editor.workspace().home())) {
        m_documents.save();
        return;
    }
    run(
        tr("Exporting…"), [=] { return osu::writeArchive(*set, *path); },
        [this, path](const Result<>&) { tell(tr("Exported %1.").arg(pathText(*path))); });
}

bool Mapsets::askForClient() {
    QWidget& window = *m_banners.window();
    const std::optional<int> client =
        askWhich(window, tr("Save to osu!"), tr("Which osu! do you play?"), {tr("Stable"), tr("Lazer")});
    if (!client) return false;
    const fs::path home = pathOf(QStandardPaths::writableLocation(QStandardPaths::HomeLocation));
    const std::optional<fs::path> path =
        *client == 0
            ? askForFolder(window, tr("osu!'s Songs folder"), home)
            : askForFile(window, tr("The osu!lazer program, such as osu.AppImage"), home, tr("Programs (*)"));
    if (!path) return false;
    QSettings settings;
    settings.remove(*client == 0 ? lazerKey : songsFolderKey);
    // People pick the game's own folder as often as the one that was asked for.
    std::error_code ignored;
    settings.setValue(*client == 0 ? songsFolderKey : lazerKey,
                      pathText(fs::is_directory(*path / "Songs", ignored) ? *path / "Songs" : *path));
    return true;
}

void Mapsets::sendToSongs(const osu::SetContents& set, const fs::path& songs, bool replacesEdits) {
    const auto editedThere = std::make_shared<fs::path>();
    const auto keep = [](const fs::path& file) {
        return readFile(file, mostMemberBytes).and_then(std::bind_front(EarlierVersions::keep, file));
    };
    // Each map that is sent is kept too, so one that differs from its newest version was edited there.
    const auto beforeReplacing = [=](const fs::path& file) -> Result<> {
        const auto versions = recovery::versionsOf(dataFolder("versions"), file);
        const bool isAsSent = !versions.empty() && readFile(versions.front().copy, mostChartBytes) ==
                                                       readFile(file, mostChartBytes);
        if (replacesEdits || isAsSent || !hasExtension(file, ".osu") ||
            isSameFile(file.parent_path(), set.folder))
            return keep(file);
        *editedThere = file;
        return failure("it was edited");
    };
    const auto write = [=]() -> Result<fs::path> {
        const Result<fs::path> folder = osu::writeToSongs(set, songs, beforeReplacing);
        for (const Member& member : set.members) {
            if (folder && hasExtension(member.name, ".osu")) keep(*folder / member.name);
        }
        return editedThere->empty() ? folder : *editedThere;
    };
    run(tr("Writing to osu!…"), write, [this, editedThere](const Result<fs::path>& path) {
        if (editedThere->empty())
            return tell(tr("Written to %1. Press F5 in osu!'s song list to see it.").arg(pathText(*path)));
        m_banners.post(
            "file.mapset",
            {.text = tr("Nothing was written: %1 in Songs has changes that did not come from here.")
                         .arg(pathText(path->filename())),
             .buttons = {{tr("Replace it"), [this] { saveToGame(true); }},
                         {tr("Open it"), [this, path] { m_documents.open(*path); }}}});
    });
}

void Mapsets::saveToGame(bool replacesEdits) {
    if (!QSettings().contains(songsFolderKey) && !QSettings().contains(lazerKey) && !askForClient()) return;
    const std::optional<osu::SetContents> set = gather();
    if (!set) return;
    // Saved as well, so that the game never has work that the mapset lacks.
    if (!m_editor.workspace().active().needsPath && !m_documents.save()) return;

    if (const QString songs = QSettings().value(songsFolderKey).toString(); !songs.isEmpty()) {
        sendToSongs(*set, pathOf(songs), replacesEdits);
        return;
    }
    // A copy of its own, because lazer deletes an archive that it has imported.
    const fs::path folder =
        pathOf(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "for lazer";
    const fs::path archive = folder / (set->name + ".osz");
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    run(
        tr("Packing for osu!…"), [=] { return osu::writeArchive(*set, archive); },
        [this, archive](const Result<>&) {
            const QString program = QSettings().value(lazerKey).toString();
            if (QProcess::startDetached(program, {pathText(archive)}))
                tell(tr("Handed to osu!lazer."));
            else
                m_banners.post("file.mapset", {Banner::Tone::Error,
                                               tr("%1 could not be started.").arg(program),
                                               {{tr("Choose the client…"), [this] { askForClient(); }}}});
        });
}

} // namespace tactus
