#include "app/editor/start.h"

#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "app/editor/mapsets.h"
#include "app/editor/memory.h"
#include "app/editor/runs.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"
#include "widgets/start/start_page.h"

#include <QDir>
#include <QSettings>

namespace tactus {

StartPage& Start::page() {
    if (m_page != nullptr) return *m_page;
    StartPage::Doors doors{.makeNew =
                               [this](Game game, const std::optional<std::filesystem::path>& song) {
                                   if (game == Game::Catch)
                                       return song ? m_mapsets.createFrom(*song) : m_mapsets.askForNew();
                                   song ? m_documents.open(*song) : m_documents.askForNewLevel();
                                   // The offer of the other game, which has just been turned down.
                                   if (m_page->isHidden()) m_banners.withdraw("file.start");
                               },
                           .open = [this](const std::filesystem::path& path) { m_documents.open(path); },
                           .askToOpen = [this] { m_documents.askToOpen(); },
                           .openDemo = [this](Game game) { m_documents.openDemo(game); },
                           .makeRun = [this] { m_runs.askForNew(); },
                           .openDemoRun = [this] { m_runs.openDemo(); },
                           .askForFolder =
                               [this] {
                                   return askForFolder(m_window,
                                                       tr("osu!'s Songs folder, or a folder of levels"),
                                                       pathOf(QDir::homePath()));
                               }};
    m_page = new StartPage(m_window, std::move(doors), QSettings().value(songsFolderKey).toStringList());
    QObject::connect(&m_editor, &Editor::opened, m_page, &StartPage::uncover);
    m_banners.onPosted = [this](const QString& key, const Banner& banner) {
        if (!m_page->isHidden() && (key.startsWith("file.") || key == "skin"))
            m_page->say(banner.text, banner.tone == Banner::Tone::Error ? colour::error : colour::bookmark);
    };
    return *m_page;
}

void Start::show() {
    m_editor.cancelGesture();
    m_editor.transport().pause();
    page().open(recentFiles(), pathText(m_editor.workspace().home().filename()));
}

void Start::hide() {
    if (m_page != nullptr) m_page->uncover();
}

void Start::showFirst() {
    m_window.setWindowTitle("Tactus[*]");
    page().open(recentFiles(), {});
}

} // namespace tactus
