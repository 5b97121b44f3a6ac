#include "app/editor/disk_watcher.h"

#include "app/editor/earlier_versions.h"
#include "app/editor/memory.h"
#include "editor-core/convert/open.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"
#include "widgets/panels/banners.h"

#include <QGuiApplication>

namespace tactus {
namespace {

constexpr auto conflictBanner = "file.conflict";

Result<std::unique_ptr<Chart>> chartOf(const Rival& rival) {
    return rival.bytes.and_then([&](const std::string& bytes) { return readChart(rival.path, bytes); });
}

QString namesOf(const std::vector<Rival>& rivals) {
    QStringList names;
    for (const Rival& rival : rivals) names << pathText(rival.path.filename());
    return names.join(", ");
}

} // namespace

DiskWatcher::DiskWatcher(Editor& editor, Banners& banners) : m_editor(editor), m_banners(banners) {
    // Programs write in pieces, or delete and write anew.
    m_settling.setInterval(250);
    m_settling.setSingleShot(true);
    const auto settle = [this] { m_settling.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, settle);
    // A network drive tells of no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, settle);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (m_editor.gesture() != nullptr) return m_settling.start();
        // A file that has been replaced is no longer watched.
        m_watched.clear();
        look();
    });
    connect(&editor, &Editor::historyChanged, this, [this] {
        watch();
        showGone();
        // Once the work is back, it is no longer an undo away.
        if (m_editor.workspace().history().doneCount() <= m_stepOfWork) m_banners.withdraw("file.older");
    });
}

void DiskWatcher::watch() {
    const Workspace& workspace = m_editor.workspace();
    std::set<std::filesystem::path> paths;
    // For a member, the folder is its package.
    for (const auto& [path, fingerprint] : workspace.ownPaths()) paths.insert({path, path.parent_path()});
    if (std::exchange(m_watched, paths) == paths) return;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (const std::filesystem::path& path : paths) {
        if (std::error_code ignored; std::filesystem::exists(path, ignored))
            m_watcher.addPath(pathText(path));
    }
}

std::vector<Rival> DiskWatcher::rivals() {
    std::vector<Rival> found;
    m_editor.withWorkspace([&](Workspace& workspace) {
        found = workspace.lookAtDisk();
        return Result<>();
    });
    return found;
}

std::vector<Rival> DiskWatcher::reload(std::vector<Rival> taken) {
    std::map<std::size_t, std::unique_ptr<Chart>> charts;
    const QString names = namesOf(taken);
    std::erase_if(taken, [&](const Rival& rival) {
        return chartOf(rival)
            .map([&](std::unique_ptr<Chart> chart) { charts[rival.file] = std::move(chart); })
            .has_value();
    });
    if (charts.empty()) return taken;
    m_editor.withWorkspace([&](Workspace& workspace) {
        workspace.replace("Reload from the disk", std::move(charts));
        workspace.lookAtDisk();
        return Result<>();
    });
    emit m_editor.said(tr("Reloaded %1, which another program changed. Undo goes back.").arg(names));
    return taken;
}

void DiskWatcher::catchUp() {
    if (m_editor.workspace().history().steps().empty()) return;
    const std::vector<Rival> found = rivals();
    const bool hadWork = std::ranges::any_of(
        found, [&](const Rival& rival) { return m_editor.workspace().files()[rival.file].isEdited(); });
    const std::size_t before = m_editor.workspace().history().doneCount();
    if (reload(found).size() < found.size() && hadWork) {
        m_stepOfWork = before;
        m_banners.post(
            "file.older",
            {.text = tr("There is unsaved work on %1, but the file has changed since. This is the file; the "
                        "work is one undo away.")
                         .arg(namesOf(found)),
             .buttons = {{tr("Compare"), [this, before] { m_editor.comparison().compareWithStep(before); }},
                         {tr("Go to my work"), [this, before] { m_editor.travelTo(before); }}}});
    }
    look();
}

void DiskWatcher::look() {
    std::vector<Rival> conflicts;
    std::vector<Rival> unedited;
    for (Rival& rival : rivals())
        (m_editor.workspace().files()[rival.file].isEdited() ? conflicts : unedited)
            .push_back(std::move(rival));
    std::ranges::move(reload(std::move(unedited)), std::back_inserter(conflicts));
    showGone();
    offerChoice(conflicts);
}

void DiskWatcher::showGone() {
    const std::vector<OpenFile>& files = m_editor.workspace().files();
    const auto gone = std::ranges::find_if(files, &OpenFile::isGone);
    if (gone == files.end()) return m_banners.withdraw("file.gone");
    m_banners.post(
        "file.gone",
        {.text = tr("%1 is no longer on the disk. It is still open here, and saving writes it again.")
                     .arg(pathText(gone->savedPath->filename()))});
}

void DiskWatcher::offerChoice(const std::vector<Rival>& conflicts) {
    // Saving waits for this choice, so a banner that was closed comes back.
    m_banners.withdraw(conflictBanner);
    if (conflicts.empty()) return;

    // Asked afresh at the click, as tabs may have come or gone.
    Banner banner{.buttons = {{tr("Keep mine"), [this] { keepMine(rivals()); }}}};
    const Result<std::unique_ptr<Chart>> theirs = chartOf(conflicts.front());
    if (!theirs) {
        banner.text =
            tr("Another program has left a file that cannot be read: %1").arg(qString(theirs.error()));
        return m_banners.post(conflictBanner, banner);
    }
    const auto compare = [this] {
        const std::vector<Rival> found = rivals();
        if (found.empty()) return;
        m_editor.activate(found.front().file);
        chartOf(found.front()).map([&](std::unique_ptr<Chart> chart) {
            m_editor.comparison().compareWith(std::move(chart), "the file on the disk");
        });
    };
    banner.text = tr("Another program has changed %1, and you have unsaved edits. Whichever you choose, the "
                     "other is kept.")
                      .arg(namesOf(conflicts));
    banner.buttons.insert(banner.buttons.begin(), {tr("Compare"), compare});
    banner.buttons.push_back({tr("Take theirs"), [this] {
                                  reload(rivals());
                                  look();
                              }});
    m_banners.post(conflictBanner, banner);
}

void DiskWatcher::keepMine(const std::vector<Rival>& conflicts) {
    const Result<> kept = m_editor.withWorkspace([&](Workspace& workspace) -> Result<> {
        for (const Rival& rival : conflicts) {
            if (Result<> copied = rival.bytes ? EarlierVersions::keep(rival.path, *rival.bytes) : Result<>();
                !copied)
                return copied;
            workspace.overrule(rival);
        }
        return {};
    });
    if (kept) m_banners.withdraw("file.save");
    emit m_editor.said(kept ? tr("Saving will replace theirs, which is under File › Earlier versions.")
                            : tr("Theirs cannot be kept, so use Save as: %1").arg(qString(kept.error())));
    look();
}

} // namespace tactus
