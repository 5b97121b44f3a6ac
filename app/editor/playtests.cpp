#include "app/editor/playtests.h"

#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "app/editor/memory.h"
#include "app/editor/questions_dialog.h"
#include "app/editor/song_keeper.h"
#include "editor-core/document/archive.h"
#include "editor-core/document/files.h"
#include "editor-core/playtest/playtest.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"
#include "widgets/play/controls_dialog.h"
#include "widgets/play/mark_layer.h"
#include "widgets/play/play_screen.h"
#include "widgets/play/tester_page.h"

#include <QUuid>

namespace tactus {

Playtests::Playtests(QWidget& window, Editor& editor, Banners& banners, SongKeeper& songs,
                     Documents& documents)
    : m_window(window), m_editor(editor), m_banners(banners), m_songs(songs), m_documents(documents),
      m_mode(editor), m_screen(std::make_unique<PlayScreen>(editor, m_mode, window)) {
    connect(&editor, &Editor::opened, this, [this] {
        m_homes.clear();
        m_brief.reset();
        m_mode.fixedMods.reset();
        m_screen->setExitLabel({});
        if (m_testerPage) m_testerPage->uncover();
    });
    const auto openLog = [this] {
        m_editor.plays().open(playsFolderOf(m_editor.workspace().active()));
        followCharts();
    };
    connect(&editor, &Editor::switched, this, openLog);
    openLog();
    connect(&editor, &Editor::historyChanged, this, &Playtests::followCharts);
    connect(&editor.plays(), &PlayLog::changed, this, [this] { m_hasUnsavedResults = true; });
    connect(&editor.plays(), &PlayLog::failed, this, [this](const QString& cause) {
        post(tr("The play or note could not be kept: %1").arg(cause), true);
    });
    connect(&m_mode, &PlayMode::started, this, [this] {
        if (m_testerPage) m_testerPage->hide();
    });
    // Later, as leaving may be the first step of opening something else.
    connect(&m_mode, &PlayMode::left, this, &Playtests::showTesterPage, Qt::QueuedConnection);
}

Playtests::~Playtests() = default;

void Playtests::post(const QString& text, bool isError) {
    m_banners.withdraw("file.playtest");
    m_banners.post("file.playtest", {isError ? Banner::Tone::Error : Banner::Tone::News, text});
}

/// A new title renames every difficulty's file, and not only the shown one's.
void Playtests::followCharts() {
    const Workspace& workspace = m_editor.workspace();
    const auto before = std::exchange(m_homes, {});
    for (const OpenFile& file : workspace.files()) {
        const auto known = before.find(file.chart.get());
        const bool isUnmoved =
            known != before.end() && known->second.file == file.path && !known->second.plays.empty();
        const Home& home = m_homes[file.chart.get()] =
            isUnmoved ? known->second : Home{file.path, playsFolderOf(file)};
        if (known == before.end() || home.plays.empty() || home.plays == known->second.plays) continue;
        if (!known->second.plays.empty()) m_editor.plays().copy(known->second.plays, home.plays);
        if (&file == &workspace.active()) m_editor.plays().moveTo(home.plays);
    }
}

void Playtests::editControls() {
    ControlsDialog(m_editor.view().game(), m_window).exec();
}

void Playtests::make() {
    if (m_packing.isRunning()) return;
    m_editor.cancelGesture();
    if (const auto playable = m_editor.chart().play({}); !playable || !m_editor.chart().extent())
        return post(tr("No playtest was made: %1.")
                        .arg(playable ? tr("there is nothing to play yet") : qString(playable.error())),
                    true);
    Brief brief{.id = QUuid::createUuid().toString(QUuid::Id128).toStdString(),
                .mods = m_editor.view().modsForPlay()};
    if (!askForQuestions(m_window, brief)) return;
    const OpenFile& file = m_editor.workspace().active();
    const std::optional<std::filesystem::path> path = askWhereToSave(
        m_window, tr("Make a playtest"),
        m_documents.usualFolder() / (file.path.stem().string() + std::string(playtestExtension)),
        tr("Playtests (*%1)").arg(qString(playtestExtension)));
    if (!path) return;
    if (!hasExtension(*path, playtestExtension))
        return post(tr("No playtest was made: its name must end in %1.").arg(qString(playtestExtension)),
                    true);

    notePlaytest(brief.id, {m_editor.workspace().home(), file.path.filename()});
    post(tr("Packing the playtest…"), false);
    const std::optional<std::filesystem::path> song = m_songs.hasSound() ? m_songs.song() : std::nullopt;
    std::vector<Member> members = gatherPlaytest(m_editor.workspace(), song, brief);
    const bool lacksSong = song && std::ranges::find(members, *song, &Member::source) == members.end();
    m_packing.start(
        [members = std::move(members), target = *path] {
            return Archive().with(members, {}).and_then([&](const Archive& packed) {
                return writeFile(target, packed.bytes());
            });
        },
        [this, lacksSong, name = pathText(*path)](const Result<>& written) {
            if (written && lacksSong)
                return post(tr("Made %1 without the song, which lies outside the set's folder.").arg(name),
                            true);
            post(written ? tr("Made %1. It opens straight into play; drop the results that come back on this "
                              "window.")
                               .arg(name)
                         : tr("No playtest was made: %1").arg(qString(written.error())),
                 !written);
        });
}

void Playtests::begin(Brief brief) {
    m_brief = std::move(brief);
    m_mode.fixedMods = m_brief->mods;
    m_screen->setExitLabel(tr("Finish, and answer the questions"));
    m_banners.post("file.start", {Banner::Tone::News,
                                  tr("This is a playtest."),
                                  {{tr("Questions and results"), [this] { showTesterPage(); }}}});
    m_mode.play(PlayMode::Start::Beginning);
}

void Playtests::showTesterPage() {
    if (!m_brief || m_mode.session() != nullptr) return;
    if (!m_testerPage) {
        m_testerPage = std::make_unique<TesterPage>(m_editor, m_window);
        const TesterPage* const page = m_testerPage.get();
        connect(page, &TesterPage::wantsPlay, this, [this] { m_mode.play(PlayMode::Start::Beginning); });
        connect(page, &TesterPage::wantsSaving, this, &Playtests::saveResults);
        connect(page, &TesterPage::wantsNextTester, this, &Playtests::startNextTester);
        connect(page, &TesterPage::wantsEditor, this, [this] { m_testerPage->uncover(); });
    }
    m_testerPage->open(*m_brief);
}

void Playtests::saveResults() {
    const std::filesystem::path home = m_editor.workspace().home();
    const std::string signature = m_editor.plays().ownFeedback().signature;
    const std::string stem = home.stem().string() + (signature.empty() ? "" : " - " + signature);
    const std::optional<std::filesystem::path> path = askWhereToSave(
        m_window, tr("Save results"), home.parent_path() / portableName(stem, resultsExtension),
        tr("Results (*%1)").arg(qString(resultsExtension)));
    if (!path) return;
    if (!hasExtension(*path, resultsExtension))
        return m_testerPage->say(tr("Not saved: the name must end in %1.").arg(qString(resultsExtension)),
                                 true);
    m_editor.plays().saveResults(*m_brief, *path, [this, name = pathText(*path)](const Result<>& saved) {
        m_hasUnsavedResults = !saved;
        m_testerPage->say(saved ? tr("Saved %1. Thank you!").arg(name)
                                : tr("Not saved: %1").arg(qString(saved.error())),
                          !saved);
    });
}

void Playtests::startNextTester() {
    if (m_hasUnsavedResults) {
        const UnsavedChoice choice = askAboutUnsaved(m_window, tr("this tester's results"));
        if (choice == UnsavedChoice::Save) saveResults();
        if (choice != UnsavedChoice::Discard) return;
    }
    m_testerPage->hide();
    m_editor.plays().showTester({});
    m_editor.plays().forgetShown();
    m_mode.play(PlayMode::Start::Beginning);
}

void Playtests::askForResults() {
    const QString filter = tr("Results (*%1)").arg(qString(resultsExtension));
    if (const auto path =
            askForFile(m_window, tr("Open a tester's results"), m_documents.usualFolder(), filter))
        openResults(*path);
}

bool Playtests::showChartOf(const Brief& brief) {
    const std::optional<PlaytestOrigin> origin = originOfPlaytest(brief.id);
    const auto tabNamed = [&](const std::filesystem::path& name) {
        const std::vector<OpenFile>& files = m_editor.workspace().files();
        const auto found =
            std::ranges::find(files, name, [](const OpenFile& file) { return file.path.filename(); });
        return found == files.end() || m_brief ? std::nullopt : std::optional(found - files.begin());
    };
    const std::filesystem::path name = origin ? origin->chart : std::filesystem::path(brief.title);
    std::error_code ignored;
    // One that was moved since is known only by its name.
    if (origin && std::filesystem::exists(origin->home, ignored) &&
        !(tabNamed(name) &&
          isSameFile(origin->home.parent_path(), m_editor.workspace().home().parent_path()))) {
        m_documents.open(origin->home);
        if (!isSameFile(origin->home, m_editor.workspace().home())) return false;
    }
    const auto tab = tabNamed(name);
    if (tab) m_editor.activate(*tab);
    return tab.has_value();
}

void Playtests::openResults(const std::filesystem::path& path) {
    m_mode.leave(PlayMode::Exit::WhereItBegan);
    const Result<Brief> brief = readBrief(path);
    if (!brief) return post(tr("Cannot open %1").arg(qString(brief.error())), true);
    if (showChartOf(*brief)) return addResults(path);
    m_banners.withdraw("file.playtest");
    m_banners.post("file.playtest",
                   {.text = tr("These results are for %1. Open that, and then the results again.")
                                .arg(qString(brief->title)),
                    .buttons = {{tr("Show them on this chart"), [this, path] { addResults(path); }}}});
}

void Playtests::addResults(const std::filesystem::path& path) {
    m_editor.plays().addResults(path, [this](const Result<std::string>& tester) {
        if (!tester) return post(tr("Cannot open %1").arg(qString(tester.error())), true);
        post(tr("The results of %1 are on the timeline. Click a miss to see it replayed.")
                 .arg(testerName(*tester)),
             false);
        if (!m_editor.plays().isShown(*tester)) m_editor.plays().showTester({});
        onResults();
    });
}

void Playtests::forgetPlays() {
    const std::optional<std::string>& tester = m_editor.plays().shownTester();
    const QString question = !tester ? tr("Forget all plays, notes, answers and reviews of this chart?")
                             : tester->empty()
                                 ? tr("Forget your own plays and notes for this chart?")
                                 : tr("Forget all that this chart has from %1?").arg(testerName(*tester));
    if (askWhich(m_window, tr("Forget plays"), question, {tr("Forget")})) m_editor.plays().forgetShown();
}

} // namespace tactus
